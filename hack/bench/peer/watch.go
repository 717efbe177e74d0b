package main

import (
	"context"

	networking "istio.io/client-go/pkg/apis/networking/v1"
	"k8s.io/client-go/util/workqueue"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
)

const byDomain = "domain"

type queue = workqueue.TypedRateLimitingInterface[ctrl.Request]

// watch wires the controller so that no write of its own causes a reconcile.
func (r *reconciler) watch(ctx context.Context, manager ctrl.Manager) error {
	err := manager.GetFieldIndexer().IndexField(ctx, &DomainService{}, byDomain, func(o client.Object) []string {
		return []string{o.(*DomainService).domainKey().String()}
	})
	if err != nil {
		return err
	}
	edited := builder.WithPredicates(predicate.GenerationChangedPredicate{})
	drifted := builder.WithPredicates(predicate.GenerationChangedPredicate{}, predicate.Funcs{
		// A new child is one that we made, and at the start every owner is reconciled anyway.
		CreateFunc: func(event.CreateEvent) bool { return false },
		UpdateFunc: func(e event.UpdateEvent) bool {
			return !r.echoes.CompareAndDelete(e.ObjectNew.GetUID(), e.ObjectNew.GetGeneration())
		},
	})
	return ctrl.NewControllerManagedBy(manager).
		For(&DomainService{}, edited).
		Owns(&networking.VirtualService{}, drifted).
		Owns(&networking.DestinationRule{}, drifted).
		Watches(&Domain{}, handler.Funcs{
			CreateFunc: func(ctx context.Context, e event.CreateEvent, q queue) { r.wakeServices(ctx, e.Object, q) },
			UpdateFunc: func(ctx context.Context, e event.UpdateEvent, q queue) { r.wakeServices(ctx, e.ObjectNew, q) },
			DeleteFunc: func(ctx context.Context, e event.DeleteEvent, q queue) { r.wakeServices(ctx, e.Object, q) },
		}, edited).
		Complete(r)
}

// wakeServices uses the low priority, so that a user's new object goes ahead of a Domain's many.
func (r *reconciler) wakeServices(ctx context.Context, domain client.Object, q queue) {
	var services DomainServiceList
	key := client.ObjectKeyFromObject(domain).String()
	if err := r.List(ctx, &services, client.MatchingFields{byDomain: key}, client.UnsafeDisableDeepCopy); err != nil {
		ctrl.Log.Error(err, "listing services", "domain", key)
		return
	}
	requests := make([]ctrl.Request, len(services.Items))
	for i := range services.Items {
		requests[i].NamespacedName = client.ObjectKeyFromObject(&services.Items[i])
	}
	q.(priorityqueue.PriorityQueue[ctrl.Request]).AddWithOpts(priorityqueue.AddOpts{Priority: new(handler.LowPriority)}, requests...)
}
