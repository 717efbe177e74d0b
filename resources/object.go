package resources

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Object is one version of an object. It is shared, so it must not be changed.
// Its content stays JSON text, which takes a fraction of the memory of decoded
// maps and lets every reader choose its own struct: see Decode.
type Object struct {
	Key
	UID, ResourceVersion string
	Generation           int64
	// Created is in Unix seconds.
	Created             int64
	Deleting            bool
	Labels, Annotations Pairs
	Owners              []Owner
	Finalizers          []string
	// Body is a JSON object of all fields but apiVersion, kind, metadata and status: mostly {"spec":…}.
	Body   string
	Status string

	transformPanic *PanicError
}

// Owner is an owner reference.
type Owner struct {
	APIVersion         string `json:"apiVersion"`
	Kind               string `json:"kind"`
	Name               string `json:"name"`
	UID                string `json:"uid"`
	Controller         bool   `json:"controller,omitzero"`
	BlockOwnerDeletion bool   `json:"blockOwnerDeletion,omitzero"`
}

// Decode reads JSON text, such as a Body or a Status, into a T. Empty text gives the zero T.
func Decode[T any](text string) (v T, err error) {
	if text != "" {
		err = json.Unmarshal([]byte(text), &v)
	}
	return v, err
}

// Spec decodes the object's spec.
func Spec[T any](o *Object) (T, error) {
	body, err := Decode[struct {
		Spec T `json:"spec"`
	}](o.Body)
	return body.Spec, err
}

// ByAge orders objects oldest first, then by namespace and name.
func ByAge(a, b *Object) int {
	return cmp.Or(cmp.Compare(a.Created, b.Created), compareKeys(a.Key, b.Key))
}

// Change is a set of the parts in which two versions of an object differ.
type Change uint8

// The parts of an object.
const (
	SpecChanged Change = 1 << iota
	StatusChanged
	MetadataChanged
)

func compare(a, b *Object) (c Change) {
	if a == nil && b == nil {
		return 0
	}
	if a == nil || b == nil || a.UID != b.UID || !samePanic(a.transformPanic, b.transformPanic) {
		return SpecChanged | StatusChanged | MetadataChanged
	}
	if a.Body != b.Body || a.Generation != b.Generation {
		c |= SpecChanged
	}
	if a.Status != b.Status {
		c |= StatusChanged
	}
	if a.Deleting != b.Deleting || !slices.Equal(a.Labels, b.Labels) || !slices.Equal(a.Annotations, b.Annotations) ||
		!slices.Equal(a.Owners, b.Owners) || !slices.Equal(a.Finalizers, b.Finalizers) {
		c |= MetadataChanged
	}
	return c
}

// revision makes resource versions of one resource comparable, as Kubernetes guarantees that they are.
func revision(resourceVersion string) uint64 {
	n, _ := strconv.ParseUint(resourceVersion, 10, 64)
	return n
}

type wireObject struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Name            string    `json:"name"`
		Namespace       string    `json:"namespace,omitzero"`
		UID             string    `json:"uid,omitzero"`
		ResourceVersion string    `json:"resourceVersion,omitzero"`
		Generation      int64     `json:"generation,omitzero"`
		Created         time.Time `json:"creationTimestamp,omitzero"`
		Deleted         time.Time `json:"deletionTimestamp,omitzero"`
		Labels          Pairs     `json:"labels,omitempty"`
		Annotations     Pairs     `json:"annotations,omitempty"`
		Owners          []Owner   `json:"ownerReferences,omitempty"`
		Finalizers      []string  `json:"finalizers,omitempty"`
	} `json:"metadata"`
	Body   jsontext.Value `json:",embed"`
	Status jsontext.Value `json:"status,omitzero"`
}

// trusted skips a check that the API server has made already.
var trusted = jsontext.AllowDuplicateNames(true)

// Parse reads an object from its JSON manifest.
func Parse(manifest []byte) (*Object, error) {
	var w wireObject
	if err := json.Unmarshal(manifest, &w, trusted); err != nil {
		return nil, err
	}
	return w.object(), nil
}

func (w *wireObject) object() *Object {
	m := &w.Metadata
	o := &Object{
		Key:             Key{Namespace: m.Namespace, Name: m.Name},
		UID:             m.UID,
		ResourceVersion: m.ResourceVersion,
		Generation:      m.Generation,
		Deleting:        !m.Deleted.IsZero(),
		Labels:          m.Labels,
		Annotations:     m.Annotations,
		Owners:          m.Owners,
		Finalizers:      m.Finalizers,
		Body:            string(w.Body),
		Status:          string(w.Status),
	}
	if !m.Created.IsZero() {
		o.Created = m.Created.Unix()
	}
	// A record of what was applied is often the body over again: hold the text once.
	for i := range o.Annotations {
		if o.Annotations[i].Value == o.Body {
			o.Annotations[i].Value = o.Body
		}
	}
	return o
}

// Manifest returns the object as JSON, as far as the cache keeps it.
func (o *Object) Manifest(t Type) ([]byte, error) {
	w := wireObject{APIVersion: t.APIVersion(), Kind: t.Kind, Body: jsontext.Value(o.Body)}
	m := &w.Metadata
	m.Name = o.Name
	m.Namespace = o.Namespace
	m.UID = o.UID
	m.ResourceVersion = o.ResourceVersion
	m.Generation = o.Generation
	m.Labels = o.Labels
	m.Annotations = o.Annotations
	m.Owners = o.Owners
	m.Finalizers = o.Finalizers
	if o.Created != 0 {
		m.Created = time.Unix(o.Created, 0).UTC()
	}
	if o.Status != "" {
		w.Status = jsontext.Value(o.Status)
	}
	return json.Marshal(&w)
}
