package operator

import (
	"context"
	"fmt"
	"time"

	"github.com/go-logr/logr"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
)

// schemaLag is how long the API servers get to take a CRD's new schema into use.
const schemaLag = 2 * time.Second

// A revisionWatch suspends the controller while a CRD is older than the operator. The server then hides the newer fields,
// guards among them, and any write to an object would drop them for good.
type revisionWatch struct {
	registry   *resources.Registry
	controller *controller.Controller
	log        logr.Logger
}

// start has done its first check when it returns, and goes on until ctx ends.
func (w revisionWatch) start(ctx context.Context) {
	changed := make(chan struct{}, 1)
	subscription := w.registry.Subscribe(resources.CRDs, func(resources.Event) {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	w.follow(ctx)
	go func() {
		defer subscription.Cancel()
		for ctx.Err() == nil {
			select {
			case <-ctx.Done():
			case <-changed:
				w.follow(ctx)
			}
		}
	}()
}

func (w revisionWatch) follow(ctx context.Context) {
	was := w.controller.Suspended()
	outdated := w.check(ctx)
	if outdated == nil && was != nil {
		time.Sleep(schemaLag)
		w.registry.Relist() // the cache has the objects as the older schema showed them
		outdated = w.check(ctx)
	}
	if fmt.Sprint(outdated) == fmt.Sprint(was) || ctx.Err() != nil {
		return
	}
	w.controller.Suspend(outdated)
	if outdated != nil {
		w.log.Error(outdated, "suspended")
	} else {
		w.log.Info("resumed: the CRDs are new enough")
	}
}

func (w revisionWatch) check(ctx context.Context) error {
	for _, kind := range w.controller.Kinds() {
		// Without the right to see it, the server's refusal of each write has to do.
		crd, _ := w.registry.Get(ctx, resources.CRDs, resources.Key{Name: kind.Type.String()})
		if err := kind.CheckInstalled(crd); err != nil {
			return err
		}
	}
	return nil
}
