package controller

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"

	"homelab.internal/homelab-operator/resources"
)

// desired is a Child with the loop's own marks.
type desired struct {
	Child
	body string
	// record is the kind's part as JSON. It is stored on the child, so that a
	// later run knows which fields were ours, also after a restart.
	record      string
	labels      resources.Pairs
	annotations resources.Pairs
	unwanted    string // an annotation of the loop's that must be absent
}

type metadata struct {
	Name            string            `json:"name,omitzero"`
	Namespace       string            `json:"namespace,omitzero"`
	ResourceVersion string            `json:"resourceVersion,omitzero"`
	Labels          resources.Pairs   `json:"labels,omitzero"`
	Annotations     resources.Pairs   `json:"annotations,omitzero"`
	Owners          []resources.Owner `json:"ownerReferences,omitempty"`
}

type document struct {
	APIVersion string         `json:"apiVersion,omitzero"`
	Kind       string         `json:"kind,omitzero"`
	Metadata   metadata       `json:"metadata,omitzero"`
	Body       jsontext.Value `json:",embed"`
}

func (d *desired) id() childID { return childID{of: d.Type, key: d.Key} }

func (d *desired) String() string { return d.Type.Kind + " " + d.Key.String() }

func (r *Run) desire(child Child) (*desired, error) {
	n := r.kind.names
	d := &desired{
		Child:       child,
		labels:      pairs(child.Labels, n.controlled),
		annotations: pairs(child.Annotations, n.applied, n.dropped, n.owner, n.instance, resources.KubectlRecord),
	}
	body, err := json.Marshal(child.Body, json.Deterministic(true))
	if err != nil {
		return nil, err
	}
	d.body = string(body)
	d.record = d.body
	if isSecret(child.Type) {
		d.body, d.record, err = splitSecret(d.body)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d, err)
		}
	}
	if d.labels != nil || d.annotations != nil {
		record, err := json.Marshal(&document{Metadata: metadata{Labels: d.labels, Annotations: d.annotations}, Body: jsontext.Value(d.record)})
		if err != nil {
			return nil, err
		}
		d.record = string(record)
	}

	d.labels = append(d.labels, resources.Pair{Key: n.controlled, Value: "true"})
	d.annotations = append(d.annotations, resources.Pair{Key: n.applied, Value: d.record})
	if !r.canReferToOwner(child) {
		d.annotations = append(d.annotations, resources.Pair{Key: n.owner, Value: r.kind.of.Kind + "/" + r.Object.String()})
	}
	if !r.DryRun() && r.controller.instance != "" {
		d.annotations = append(d.annotations, resources.Pair{Key: n.instance, Value: r.controller.instance})
	} else {
		d.unwanted = n.instance
	}
	return d, nil
}

// pairs leaves out the loop's own keys, which a user's annotations must not forge.
func pairs(m map[string]string, reserved ...string) (p resources.Pairs) {
	for key, value := range m {
		if !slices.Contains(reserved, key) {
			p = append(p, resources.Pair{Key: key, Value: value})
		}
	}
	slices.SortFunc(p, func(a, b resources.Pair) int { return cmp.Compare(a.Key, b.Key) })
	return p
}

func (r *Run) manifest(d *desired) ([]byte, error) {
	return json.Marshal(&document{
		APIVersion: d.Type.APIVersion(),
		Kind:       d.Type.Kind,
		Metadata:   metadata{Name: d.Key.Name, Namespace: d.Key.Namespace, Labels: d.labels, Annotations: d.annotations, Owners: r.owners(d.Child, nil)},
		Body:       jsontext.Value(d.body),
	})
}

// patch returns the merge patch from exactly this version of live to what is wanted.
func (d *desired) patch(live *resources.Object, owners []resources.Owner, record string) ([]byte, error) {
	have, err := json.Marshal(&document{Metadata: metadata{Labels: live.Labels, Annotations: live.Annotations, Owners: live.Owners}, Body: jsontext.Value(live.Body)})
	if err != nil {
		return nil, err
	}
	want, err := json.Marshal(&document{Metadata: metadata{ResourceVersion: live.ResourceVersion, Labels: d.labels, Annotations: d.annotations}, Body: jsontext.Value(d.body)})
	if err != nil {
		return nil, err
	}
	var haveTree, wantTree map[string]any
	if err := json.Unmarshal(have, &haveTree); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(want, &wantTree); err != nil {
		return nil, err
	}
	record = cmp.Or(record, d.Inherited)
	if isSecret(d.Type) {
		_, record, _ = splitSecret(record) // an old record may name its keys under stringData
	}
	last, _ := resources.Decode[map[string]any](record) // a spoilt record is as good as none
	merged := merger{sharedList: d.SharedList}.fields(last, wantTree, haveTree)
	meta := merged["metadata"].(map[string]any)
	delete(meta["annotations"].(map[string]any), d.unwanted)
	if len(owners) > 0 {
		meta["ownerReferences"] = owners
	}
	after, err := json.Marshal(merged)
	if err != nil {
		return nil, err
	}
	return jsonpatch.CreateMergePatch(have, after)
}
