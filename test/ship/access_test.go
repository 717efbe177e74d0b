package ship

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// checkAccess asks the server about each "verb resource[.group][/subresource] [name]".
func checkAccess(t *testing.T, who *rest.Config, namespace string, want map[string]bool) error {
	reviews := kubernetes.NewForConfigOrDie(who).AuthorizationV1().SelfSubjectAccessReviews()
	var wrong []error
	for request, allowed := range want {
		a := authorizationv1.ResourceAttributes{Namespace: namespace}
		var target string
		a.Verb, target, _ = strings.Cut(request, " ")
		target, a.Name, _ = strings.Cut(target, " ")
		target, a.Subresource, _ = strings.Cut(target, "/")
		a.Resource, a.Group, _ = strings.Cut(target, ".")
		review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &a}}
		if must(reviews.Create(t.Context(), review, metav1.CreateOptions{})).Status.Allowed != allowed {
			wrong = append(wrong, fmt.Errorf("%s: allowed is %v", request, !allowed))
		}
	}
	return errors.Join(wrong...)
}

func TestWhoMayWriteWhat(t *testing.T) {
	t.Parallel()
	c := shared.For(t)
	ns := c.NewNamespace()
	// Admin first: once aggregation has reached it, it has reached the two that it includes.
	for _, role := range []string{"admin", "edit", "view"} {
		user := c.ServiceAccount(ns, role)
		c.Grant(role, ns, ns, role)
		want := map[string]bool{
			"patch domains.homelab.internal/status":        false,
			"patch domainservices.homelab.internal/status": false,
		}
		for _, verb := range []string{"get", "list", "watch"} {
			want[verb+" domains.homelab.internal"] = true
			want[verb+" domainservices.homelab.internal"] = true
		}
		for _, verb := range []string{"create", "update", "patch", "delete", "deletecollection"} {
			want[verb+" domains.homelab.internal"] = role == "admin"
			want[verb+" domainservices.homelab.internal"] = role != "view"
		}
		cluster.Eventually(t, func() error {
			if err := checkAccess(t, user, ns, want); err != nil {
				return fmt.Errorf("as %s: %w", role, err)
			}
			return nil
		})
	}
}

func TestWhatTheOperatorMayNotDo(t *testing.T) {
	t.Parallel()
	const crd = " customresourcedefinitions.apiextensions.k8s.io "
	operator := shared.For(t).ServiceAccount(cluster.OperatorNamespace, cluster.OperatorAccount)
	err := checkAccess(t, operator, "", map[string]bool{
		"update" + crd + "domains.homelab.internal":        true,
		"delete" + crd + "domains.homelab.internal":        false,
		"update" + crd + "certificates.cert-manager.io":    false,
		"patch domains.homelab.internal/status":            true,
		"patch domains.homelab.internal":                   false,
		"delete domainservices.homelab.internal":           false,
		"get secrets":                                      false,
		"list secrets":                                     false,
		"create pods":                                      false,
		"patch deployments.apps":                           false,
		"create services":                                  false,
		"create endpointslices.discovery.k8s.io":           false,
		"create serviceentries.networking.istio.io":        false,
		"create referencegrants.gateway.networking.k8s.io": false,
		"update leases.coordination.k8s.io":                false,
	})
	if err != nil {
		t.Error(err)
	}
}
