// Package admin is what a console needs of any kind of object: to list it, follow it and change it.
// Lists and events come from the shared cache, whose watchers start on first use. All else
// goes through the client that is passed in, and so has that client's rights.
// Errors name the operation and wrap the API server's.
package admin

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// syncTimeout bounds the wait for a watcher's first list. The watcher goes on trying, so a later call can succeed.
const syncTimeout = 30 * time.Second

// Admin is safe for concurrent use.
type Admin struct{ registry *resources.Borrower }

// New starts no watcher.
func New(registry *resources.Borrower) *Admin { return &Admin{registry} }

// List returns the objects in a namespace, or in all for "", by namespace and name.
func (a *Admin) List(ctx context.Context, t resources.Type, namespace string) ([]*resources.Object, error) {
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	objects, err := a.registry.List(ctx, t)
	if err != nil {
		return nil, fmt.Errorf("list %s: %w", t, err)
	}
	objects = slices.DeleteFunc(objects, func(o *resources.Object) bool { return namespace != "" && o.Namespace != namespace })
	slices.SortFunc(objects, func(a, b *resources.Object) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return objects, nil
}

// Status returns one object's status.
func (a *Admin) Status(ctx context.Context, as *resources.Client, t resources.Type, key resources.Key) (jsontext.Value, error) {
	o, err := as.Get(ctx, t, key)
	if err != nil {
		return nil, err
	}
	return StatusOf(o), nil
}

// StatusOf returns an object's status, which is {} while it has none.
func StatusOf(o *resources.Object) jsontext.Value { return jsontext.Value(cmp.Or(o.Status, "{}")) }

// CatchUp fails if the client cannot get the object. Otherwise it gives the cache
// a moment to have what the client got, so that callers see their own writes.
func (a *Admin) CatchUp(ctx context.Context, as *resources.Client, t resources.Type, key resources.Key) error {
	live, err := as.Get(ctx, t, key)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	for deadline := time.Now().Add(5 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		cached, err := a.registry.Get(ctx, t, key)
		if err != nil {
			return fmt.Errorf("read %s %s: %w", t.Kind, key, err)
		}
		if cached != nil && cached.UID == live.UID && cached.Generation >= live.Generation {
			break
		}
	}
	return nil
}

// Remove deletes an object. Given a version, as Editable gave it, it refuses one that has changed since.
func (a *Admin) Remove(ctx context.Context, as *resources.Client, t resources.Type, key resources.Key, version string) error {
	if version == "" {
		return as.Remove(ctx, t, key, resources.Preconditions{})
	}
	return whileUnchanged(ctx, as, t, key, "delete", version, func(live *resources.Object, _ []byte) error {
		return as.Remove(ctx, t, key, resources.Preconditions{UID: live.UID, ResourceVersion: live.ResourceVersion})
	})
}

// CheckRevisions returns a problem if a CRD is so old that a write would drop fields from the object.
func (a *Admin) CheckRevisions(ctx context.Context, kinds ...crds.Definition) error {
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	for _, kind := range kinds {
		crd, _ := a.registry.Get(ctx, resources.CRDs, resources.Key{Name: kind.Type.String()}) // not everyone may see it
		if err := kind.CheckInstalled(crd); err != nil {
			return err
		}
	}
	return nil
}
