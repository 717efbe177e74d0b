package cluster

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"
)

const fieldManager = "test"

// Apply applies YAML documents server-side, as one field manager: a field left out of a later Apply goes.
func (c *Cluster) Apply(manifest string) []*Object {
	c.t.Helper()
	objects, err := c.TryApply(manifest)
	must(c.t, err)
	return objects
}

// Applyf is Apply with formatting.
func (c *Cluster) Applyf(format string, args ...any) []*Object {
	c.t.Helper()
	return c.Apply(fmt.Sprintf(format, args...))
}

// ApplyFile applies a file, named from the repository's top.
func (c *Cluster) ApplyFile(path string) []*Object {
	c.t.Helper()
	manifest, err := os.ReadFile(filepath.Join(Root(c.t), path))
	must(c.t, err)
	return c.Apply(string(manifest))
}

// TryApply is Apply for input that the server may refuse.
func (c *Cluster) TryApply(manifest string) ([]*Object, error) {
	objects, err := Parse(manifest)
	if err != nil {
		return nil, err
	}
	for _, o := range objects {
		if err := c.apply(o); err != nil {
			return nil, fmt.Errorf("applying %s %s: %w", o.GetKind(), o.GetName(), err)
		}
	}
	return objects, nil
}

func (c *Cluster) apply(o *Object) error {
	gvk := o.GroupVersionKind()
	resource, err := c.resourceOf(gvk)
	if err != nil {
		return err
	}
	namespace := ""
	if resource.Namespaced {
		namespace = cmp.Or(o.GetNamespace(), c.namespace)
	}
	applied, err := c.Dynamic.Resource(gvk.GroupVersion().WithResource(resource.Name)).Namespace(namespace).
		Apply(context.Background(), o.GetName(), &o.Unstructured, metav1.ApplyOptions{FieldManager: fieldManager, Force: true})
	if err == nil {
		o.Unstructured = *applied
	}
	return err
}

func (c *Cluster) resourceOf(gvk schema.GroupVersionKind) (metav1.APIResource, error) {
	if known, ok := c.resources.Load(gvk); ok {
		return known.(metav1.APIResource), nil
	}
	var found metav1.APIResource
	// Discovery lags a moment behind a new CRD.
	err := poll(func() error {
		list, err := c.discovery.ServerResourcesForGroupVersion(gvk.GroupVersion().String())
		if err != nil {
			return fmt.Errorf("discovering %s: %w", gvk.GroupVersion(), err)
		}
		for _, found = range list.APIResources {
			if found.Kind == gvk.Kind && !strings.Contains(found.Name, "/") {
				c.resources.Store(gvk, found)
				return nil
			}
		}
		return fmt.Errorf("the server has no %s", gvk)
	})
	return found, err
}

// Get returns the object, or nil if there is none.
func (c *Cluster) Get(r Resource, namespace, name string) *Object {
	c.t.Helper()
	u, err := c.Dynamic.Resource(r).Namespace(namespace).Get(context.Background(), name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	must(c.t, err)
	return &Object{*u}
}

// List returns the objects of a namespace, or of all for "", that match every label selector.
func (c *Cluster) List(r Resource, namespace string, selectors ...string) []*Object {
	c.t.Helper()
	list, err := c.Dynamic.Resource(r).Namespace(namespace).
		List(context.Background(), metav1.ListOptions{LabelSelector: strings.Join(selectors, ",")})
	must(c.t, err)
	objects := make([]*Object, len(list.Items))
	for i, u := range list.Items {
		objects[i] = &Object{u}
	}
	return objects
}

// Children returns the objects of r that owner owns, by reference or by the operator's annotation.
func (c *Cluster) Children(r Resource, owner *Object) (children []*Object) {
	c.t.Helper()
	annotation := owner.GroupVersionKind().Group + "/owner"
	for _, o := range c.List(r, "") {
		if metav1.IsControlledBy(o, owner) || o.GetAnnotations()[annotation] == owner.GetKind()+"/"+owner.Key() {
			children = append(children, o)
		}
	}
	return children
}

// Patch sends YAML or JSON as a merge patch, or as a JSON patch if it is a list. The subresource may be "status".
func (c *Cluster) Patch(r Resource, namespace, name, patch string, subresource ...string) *Object {
	c.t.Helper()
	o, err := c.TryPatch(r, namespace, name, patch, subresource...)
	must(c.t, err)
	return o
}

// TryPatch is Patch for a change that the server may refuse.
func (c *Cluster) TryPatch(r Resource, namespace, name, patch string, subresource ...string) (*Object, error) {
	body, err := yaml.YAMLToJSON([]byte(patch))
	if err != nil {
		return nil, err
	}
	patchType := types.MergePatchType
	if body[0] == '[' {
		patchType = types.JSONPatchType
	}
	u, err := c.Dynamic.Resource(r).Namespace(namespace).
		Patch(context.Background(), name, patchType, body, metav1.PatchOptions{FieldManager: fieldManager}, subresource...)
	if err != nil {
		return nil, fmt.Errorf("patching %s %s/%s: %w", r.Resource, namespace, name, err)
	}
	return &Object{*u}, nil
}

// Delete deletes the object, which must exist, in the background unless another policy is given.
func (c *Cluster) Delete(r Resource, namespace, name string, policy ...metav1.DeletionPropagation) {
	c.t.Helper()
	var options metav1.DeleteOptions
	if len(policy) > 0 {
		options.PropagationPolicy = &policy[0]
	}
	must(c.t, c.Dynamic.Resource(r).Namespace(namespace).Delete(context.Background(), name, options))
}
