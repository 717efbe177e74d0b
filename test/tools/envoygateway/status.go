package main

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/envoyproxy/gateway/internal/gatewayapi"
	"github.com/envoyproxy/gateway/internal/gatewayapi/status"
)

// statuses finishes each Gateway's status as Envoy Gateway's Kubernetes provider does, from the Service
// and Deployment that it would have made.
func statuses(result *gatewayapi.TranslateResult, starting bool) (objects []any) {
	var service corev1.Service
	service.Spec.Type = corev1.ServiceTypeLoadBalancer
	service.Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{IP: "192.0.2.1"}}
	var envoy appsv1.Deployment
	envoy.Status.Replicas = 1
	if !starting {
		envoy.Status.AvailableReplicas = 1
	}
	for _, gateway := range result.Gateways {
		if status.GatewayAccepted(gateway) {
			status.UpdateGatewayStatusAccepted(gateway)
			status.UpdateGatewayStatusProgrammedCondition(gateway, &service, &envoy, status.NodeAddresses{}, false)
		}
		objects = append(objects, gateway)
	}
	for _, route := range result.HTTPRoutes {
		if len(route.Status.Parents) > 0 {
			objects = append(objects, route)
		}
	}
	for _, policy := range result.BackendTLSPolicies {
		if len(policy.Status.Ancestors) > 0 {
			objects = append(objects, policy)
		}
	}
	for _, policy := range result.SecurityPolicies {
		if len(policy.Status.Ancestors) > 0 {
			objects = append(objects, policy)
		}
	}
	for _, backend := range result.Backends {
		objects = append(objects, backend)
	}
	return objects
}
