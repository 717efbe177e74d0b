package controller_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

type object = unstructured.Unstructured

// server is as much of an API server as the loop needs, for one namespace and in
// memory, so that tests can run on the fake clock of synctest. It collects no garbage.
type server struct {
	mu       sync.Mutex
	objects  map[string]*object // by resource/name
	history  []watchEvent       // an object's resource version is its place here, from 1
	changed  chan struct{}
	requests []string // such as "POST configmaps/a", without lists, watches and Events

	refuse func(request string) *apierrors.StatusError
	mutate func(resource string, o *object)
}

type watchEvent struct {
	Type     string  `json:"type"`
	Object   *object `json:"object"`
	resource string
}

func (s *server) RoundTrip(request *http.Request) (*http.Response, error) {
	// The path ends in resource[/name[/status]].
	_, rest, _ := strings.Cut(request.URL.Path, "/namespaces/"+namespace+"/")
	resource, name, _ := strings.Cut(rest, "/")
	query := request.URL.Query()
	selector, err := labels.Parse(query.Get("labelSelector"))
	if err != nil {
		return nil, err
	}
	var body []byte
	if request.Body != nil {
		body, _ = io.ReadAll(request.Body)
	}
	switch {
	case resource == "events":
		return respond(struct{}{}, nil)
	case query.Has("sendInitialEvents"):
		return respond(nil, apierrors.NewBadRequest("list first"))
	case query.Has("watch"):
		from, _ := strconv.Atoi(query.Get("resourceVersion"))
		reader, writer := io.Pipe()
		go s.watch(request.Context(), writer, resource, selector, from)
		return &http.Response{StatusCode: http.StatusOK, Body: reader}, nil
	case request.Method == http.MethodGet && name == "":
		return respond(s.list(resource, selector), nil)
	}
	if request.Method == http.MethodPost {
		name = parse(body).GetName()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	line := request.Method + " " + resource + "/" + name
	s.requests = append(s.requests, line)
	if s.refuse != nil {
		if refusal := s.refuse(line); refusal != nil {
			return respond(nil, refusal)
		}
	}
	return respond(s.serve(request.Method, resource, strings.TrimSuffix(name, "/status"), body))
}

func respond(answer any, refusal *apierrors.StatusError) (*http.Response, error) {
	code := http.StatusOK
	if refusal != nil {
		refusal.ErrStatus.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}
		answer = refusal.ErrStatus
		code = int(refusal.ErrStatus.Code)
	}
	text, err := json.Marshal(answer)
	header := http.Header{"Content-Type": {"application/json"}}
	return &http.Response{StatusCode: code, Header: header, Body: io.NopCloser(bytes.NewReader(text))}, err
}

func parse(text []byte) *object {
	o := &object{}
	if err := o.UnmarshalJSON(text); err != nil {
		panic(err)
	}
	return o
}

func (s *server) serve(method, resource, name string, body []byte) (*object, *apierrors.StatusError) {
	old := s.objects[resource+"/"+name]
	kind := schema.GroupResource{Resource: resource}
	switch {
	case method == http.MethodPost && old != nil:
		return nil, apierrors.NewAlreadyExists(kind, name)
	case method == http.MethodPost:
		o := parse(body)
		o.Object["metadata"].(map[string]any)["uid"] = fmt.Sprint("uid-", len(s.history))
		o.SetGeneration(1)
		return s.store("ADDED", resource, o), nil
	case old == nil:
		return nil, apierrors.NewNotFound(kind, name)
	case method == http.MethodGet:
		return old, nil
	}
	o := old.DeepCopy()
	if method == http.MethodDelete {
		o.SetDeletionTimestamp(new(metav1.Now()))
	} else {
		o = patched(old, body)
	}
	if o.GetResourceVersion() != old.GetResourceVersion() {
		return nil, apierrors.NewConflict(kind, name, io.EOF)
	}
	if fmt.Sprint(o.Object["spec"]) != fmt.Sprint(old.Object["spec"]) {
		o.SetGeneration(old.GetGeneration() + 1)
	}
	if o.GetDeletionTimestamp() != nil && len(o.GetFinalizers()) == 0 {
		return s.store("DELETED", resource, o), nil
	}
	return s.store("MODIFIED", resource, o), nil
}

func patched(o *object, patch []byte) *object {
	before, _ := o.MarshalJSON()
	var after []byte
	operations, err := jsonpatch.DecodePatch(patch)
	if err == nil {
		after, err = operations.Apply(before)
	} else {
		after, err = jsonpatch.MergePatch(before, patch)
	}
	if err != nil {
		panic(err)
	}
	return parse(after)
}

func (s *server) store(event, resource string, o *object) *object {
	if s.mutate != nil {
		s.mutate(resource, o)
	}
	s.history = append(s.history, watchEvent{Type: event, Object: o, resource: resource})
	o.SetResourceVersion(strconv.Itoa(len(s.history)))
	s.objects[resource+"/"+o.GetName()] = o
	if event == "DELETED" {
		delete(s.objects, resource+"/"+o.GetName())
	}
	close(s.changed)
	s.changed = make(chan struct{})
	return o
}

func (s *server) list(resource string, selector labels.Selector) any {
	s.mu.Lock()
	defer s.mu.Unlock()
	var list struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    []*object       `json:"items"`
	}
	list.Metadata.ResourceVersion = strconv.Itoa(len(s.history))
	for _, key := range slices.Sorted(maps.Keys(s.objects)) {
		if strings.HasPrefix(key, resource+"/") && selector.Matches(labels.Set(s.objects[key].GetLabels())) {
			list.Items = append(list.Items, s.objects[key])
		}
	}
	return list
}

func (s *server) watch(ctx context.Context, out *io.PipeWriter, resource string, selector labels.Selector, from int) {
	context.AfterFunc(ctx, func() { _ = out.Close() })
	for ctx.Err() == nil {
		s.mu.Lock()
		events := s.history[from:]
		changed := s.changed
		s.mu.Unlock()
		from += len(events)
		for _, e := range events {
			if e.resource == resource && selector.Matches(labels.Set(e.Object.GetLabels())) {
				_ = json.NewEncoder(out).Encode(e) // fails once the client has gone
			}
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}
