package controller

import (
	"context"

	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/workqueue"
)

// This file starts the watches of a kind's MayOwn, each only once there is such a child.

// findOptionalChildren looks once for those that an earlier process made, and that may have to be pruned.
func (c *Controller) findOptionalChildren(ctx context.Context, k *registered) {
	for t := range k.watched {
		found, err := c.registry.Any(ctx, t)
		if ctx.Err() != nil {
			return
		}
		// After any other error it takes the watch, which keeps trying, to find out.
		if found || err != nil && !outOfReach(err) {
			k.active.RLock()
			c.watchOptional(k, t)
			k.active.RUnlock()
		}
	}
}

// watchOptional treats a Type of MayOwn like one of Owns from now on. The caller holds k.active.
func (c *Controller) watchOptional(k *registered, t resources.Type) {
	watched, isOptional := k.watched[t]
	if !isOptional || k.unregistered || watched.Swap(true) {
		return
	}
	subscription := c.registry.Subscribe(t, func(e resources.Event) {
		if !e.Initial || e.New == nil { // a watcher that has failed, or syncs anew, also tells of deletions
			c.enqueueOwner(k, e.New)
			return
		}
		// Its owner's last run did not look for this Type.
		if owner, _, ok := Owner(e.New, k.of); ok {
			c.queue.Add(objectID{kind: k, Key: owner}, workqueue.Low)
		}
	})
	c.kindsMu.Lock()
	defer c.kindsMu.Unlock()
	k.subscriptions = append(k.subscriptions, subscription)
}

// isWatched is false of a Type of MayOwn of which there has been no child so far.
func (k *registered) isWatched(t resources.Type) bool {
	watched, isOptional := k.watched[t]
	return !isOptional || watched.Load()
}
