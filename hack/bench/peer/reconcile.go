package main

import (
	"context"
	"slices"
	"strings"
	"sync"

	"google.golang.org/protobuf/proto"
	istio "istio.io/api/networking/v1alpha3"
	networking "istio.io/client-go/pkg/apis/networking/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type reconciler struct {
	client.Client
	echoes sync.Map // a child's UID -> the generation that our update gives it
}

func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	var service DomainService
	if err := r.Get(ctx, request.NamespacedName, &service); err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	before := service
	outcome := metav1.Condition{Status: metav1.ConditionTrue, Reason: "Ready", ObservedGeneration: service.Generation}
	var domain Domain
	switch err := r.Get(ctx, service.domainKey(), &domain); {
	case apierrors.IsNotFound(err):
		outcome.Status = metav1.ConditionFalse
		outcome.Reason = "MissingDomain"
	case err != nil:
		return ctrl.Result{}, err
	default:
		host := service.Spec.Subdomain + "." + domain.Spec.Hostname
		path := strings.TrimSuffix(service.Spec.Path, "/")
		if err := r.publish(ctx, &service, host, path); err != nil {
			return ctrl.Result{}, err
		}
		service.Status.URL = "https://" + host + path
	}
	service.Status.ObservedGeneration = service.Generation
	service.Status.Conditions = conditions(before.Status.Conditions, outcome)
	if service.Status.URL == before.Status.URL && slices.Equal(service.Status.Conditions, before.Status.Conditions) {
		return ctrl.Result{}, nil
	}
	return ctrl.Result{}, r.Status().Patch(ctx, &service, client.MergeFrom(&before))
}

func conditions(old []condition, outcome metav1.Condition) []condition {
	all := make([]condition, 3)
	for i, name := range []string{"VirtualService", "DestinationRule", "Ready"} {
		outcome.Type = name
		outcome.LastTransitionTime = metav1.Now()
		for _, c := range old {
			if c.Type == name && c.Status == outcome.Status {
				outcome.LastTransitionTime = c.LastTransitionTime
			}
		}
		all[i] = condition{Condition: outcome, Resource: name != "Ready"}
	}
	return all
}

func (r *reconciler) publish(ctx context.Context, service *DomainService, host, path string) error {
	backend := service.Spec.Destination.Host + "." + service.Namespace + ".svc.cluster.local"
	matches := []*istio.HTTPMatchRequest{{Uri: &istio.StringMatch{MatchType: &istio.StringMatch_Prefix{Prefix: path + "/"}}}}
	if path != "" {
		matches = append(matches, &istio.HTTPMatchRequest{Uri: &istio.StringMatch{MatchType: &istio.StringMatch_Exact{Exact: path}}})
	}
	route := &networking.VirtualService{}
	rule := &networking.DestinationRule{}
	err := r.ensure(ctx, service, route, &route.Spec, &istio.VirtualService{
		Hosts:    []string{host},
		Gateways: []string{service.domainKey().String()},
		Http: []*istio.HTTPRoute{{
			Match: matches,
			Route: []*istio.HTTPRouteDestination{{Destination: &istio.Destination{
				Host: backend,
				Port: &istio.PortSelector{Number: service.Spec.Destination.Port.Number},
			}}},
		}},
	})
	if err != nil {
		return err
	}
	return r.ensure(ctx, service, rule, &rule.Spec, &istio.DestinationRule{Host: backend})
}

// ensure stands in for CreateOrUpdate, whose comparison by reflection is slow on protobuf messages.
func (r *reconciler) ensure(ctx context.Context, owner, child client.Object, spec, want proto.Message) error {
	err := r.Get(ctx, client.ObjectKeyFromObject(owner), child)
	if client.IgnoreNotFound(err) != nil || err == nil && proto.Equal(spec, want) {
		return err
	}
	proto.Reset(spec)
	proto.Merge(spec, want)
	if err == nil {
		r.echoes.Store(child.GetUID(), child.GetGeneration()+1)
		return r.Update(ctx, child)
	}
	child.SetNamespace(owner.GetNamespace())
	child.SetName(owner.GetName())
	child.SetLabels(map[string]string{controlledLabel: "true"})
	if err := ctrl.SetControllerReference(owner, child, r.Scheme()); err != nil {
		return err
	}
	return r.Create(ctx, child)
}
