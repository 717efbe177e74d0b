package resources

import (
	"context"
	"io"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
)

// An item carries an Object through client-go's reflector. Responses are decoded
// straight into items, since going through unstructured maps costs several times the CPU.
type item struct{ *Object }

func (item) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }
func (i item) DeepCopyObject() runtime.Object { return i }
func (i item) GetObjectMeta() metav1.Object {
	return &metav1.ObjectMeta{Namespace: i.Namespace, Name: i.Name, ResourceVersion: i.ResourceVersion}
}

func collection(client *rest.RESTClient, t Type, namespace string, options metav1.ListOptions) *rest.Request {
	options.LabelSelector = t.Selector
	if t.Name != "" {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", t.Name).String()
	}
	return read(client, t, namespace).SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion)
}

// A listPage is one answer to a list request.
type listPage struct {
	metav1.ListMeta
	objects []*Object
}

func (p *listPage) forReflector() runtime.Object {
	list := &internalversion.List{ListMeta: p.ListMeta}
	for _, o := range p.objects {
		list.Items = append(list.Items, item{o})
	}
	return list
}

func (c *Client) list(ctx context.Context, t Type, namespace string, options metav1.ListOptions) (*listPage, error) {
	// Ask for the present: "0" would allow an older state than our own last write, and is not paged.
	options.ResourceVersion = ""
	request := collection(c.rest, t, namespace, options)
	if t.MetadataOnly {
		request.SetHeader("Accept", metadataOnly("PartialObjectMetadataList"))
	}
	var answer struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    listItems       `json:"items"`
	}
	answer.Items.of = t
	if err := c.do(ctx, "list", t, Key{Name: namespace}, request, &answer); err != nil {
		return nil, err
	}
	return &listPage{ListMeta: answer.Metadata, objects: answer.Items.objects}, nil
}

// listItems trims each object as it arrives, so that a page of large ones is never held whole.
type listItems struct {
	of      Type
	objects []*Object
}

func (l *listItems) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	start, err := d.ReadToken()
	if err != nil || start.Kind() == 'n' {
		return err
	}
	for d.PeekKind() != ']' {
		var w wireObject
		if err := json.UnmarshalDecode(d, &w); err != nil {
			return err
		}
		o := w.object()
		l.of.transform(o)
		l.objects = append(l.objects, o)
	}
	_, err = d.ReadToken()
	return err
}

func (c *Client) watch(ctx context.Context, t Type, namespace string, options metav1.ListOptions) (watch.Interface, error) {
	options.Watch = true
	if options.SendInitialEvents != nil {
		options.ResourceVersion = "" // as in list
	}
	// The server ends the watch at its timeout; a connection that outlives that is dead.
	ctx, cancel := context.WithTimeout(ctx, time.Duration(*options.TimeoutSeconds)*time.Second+c.timeout)
	unanswered := time.AfterFunc(c.timeout, cancel)
	body, err := collection(c.watches, t, namespace, options).Stream(ctx)
	unanswered.Stop()
	if err != nil {
		cancel()
		return nil, err
	}
	decoder := &eventDecoder{of: t, json: jsontext.NewDecoder(body, trusted), body: body, cancel: cancel}
	return watch.NewStreamWatcher(decoder, apierrors.NewClientErrorReporter(500, "GET", "ClientWatchDecoding")), nil
}

type eventDecoder struct {
	of     Type
	json   *jsontext.Decoder
	body   io.Closer
	cancel context.CancelFunc
}

func (d *eventDecoder) Close() {
	d.cancel()
	_ = d.body.Close()
}

func (d *eventDecoder) Decode() (watch.EventType, runtime.Object, error) {
	var event struct {
		Type   watch.EventType `json:"type"`
		Object wireObject      `json:"object"`
	}
	if json.UnmarshalDecode(d.json, &event) != nil {
		return "", nil, io.EOF // however the stream broke, the reflector resumes after the last whole event
	}
	switch event.Type {
	case watch.Error:
		status := &metav1.Status{Status: metav1.StatusFailure}
		return event.Type, status, json.Unmarshal(event.Object.Body, status)
	case watch.Bookmark:
		meta := &event.Object.Metadata
		return event.Type, &metav1.PartialObjectMetadata{
			ObjectMeta: metav1.ObjectMeta{ResourceVersion: meta.ResourceVersion, Annotations: meta.Annotations.Map()},
		}, nil
	}
	o := event.Object.object()
	d.of.transform(o)
	return event.Type, item{o}, nil
}
