package ship

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/kinds"
	sites "homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A right is what one of the roles in deploy/ has to grant.
type right struct{ role, verb, group, resource, name string }

// rightsFor derives from a kind what the operator and its users need.
func rightsFor(kind controller.AnyKind) (all []right) {
	need := func(role string, t resources.Type, subresource, name string, verbs ...string) {
		for _, verb := range verbs {
			all = append(all, right{role: role, verb: verb, group: t.Group, resource: t.Resource + subresource, name: name})
		}
	}
	const operator = "homelab-operator"
	own := controller.DefinitionOf(kind).Type
	need(operator, own, "", "", "get", "list", "watch")
	need(operator, own, "/status", "", "patch")
	need(operator, own, "/finalizers", "", "update")
	need(operator+"-crds", resources.CRDs, "", own.CRD, "get", "update")
	need(operator+"-view", own, "", "", "get", "list", "watch")
	for _, child := range controller.ChildrenOf(kind) {
		need(operator, child, "", "", "get", "list", "watch", "create", "patch", "delete")
	}
	return all
}

func missingRights(t *testing.T, all []controller.AnyKind) (missing []string) {
	roles := typed[rbacv1.ClusterRole](cluster.Kustomize(t, "deploy", "external", "backend-tls", "envoy-gateway", "istio", "traefik"), "ClusterRole")
	for _, kind := range all {
		for _, r := range rightsFor(kind) {
			grants := func(rule rbacv1.PolicyRule) bool {
				named := len(rule.ResourceNames) == 0 || slices.Contains(rule.ResourceNames, r.name)
				return named && slices.Contains(rule.Verbs, r.verb) && slices.Contains(rule.APIGroups, r.group) && slices.Contains(rule.Resources, r.resource)
			}
			if !slices.ContainsFunc(roles, func(role rbacv1.ClusterRole) bool {
				return role.Name == r.role && slices.ContainsFunc(role.Rules, grants)
			}) {
				missing = append(missing, strings.TrimSpace(fmt.Sprintf("ClusterRole %s lacks %s on %s in the group %q %s", r.role, r.verb, r.resource, r.group, r.name)))
			}
		}
	}
	return missing
}

func TestDeployGrantsWhatEveryKindNeeds(t *testing.T) {
	t.Parallel()
	for _, line := range missingRights(t, kinds.All(sites.NewEnv(cluster.Group, "cluster.local"))) {
		t.Error(line)
	}
}

func TestTheRightsThatANewKindLacksAreNamed(t *testing.T) {
	t.Parallel()
	tile := &controller.Kind[struct{}, struct{}]{Owns: []resources.Type{{Version: "v1", Resource: "configmaps"}}}
	tile.Definition.Type = resources.Custom(cluster.Group, "v1", "tiles", "Tile")
	missing := strings.Join(missingRights(t, []controller.AnyKind{tile}), "\n")
	for _, want := range []string{"homelab-operator lacks create on configmaps", "lacks patch on tiles/status", "tiles.homelab.internal", "homelab-operator-view lacks list on tiles"} {
		if !strings.Contains(missing, want) {
			t.Errorf("want %q in:\n%s", want, missing)
		}
	}
}
