// Package kinds is the one list of kinds. The operator, its commands, its metrics and the test of its rights all range over it.
package kinds

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/kinds/domain"
	"homelab.internal/homelab-operator/internal/kinds/domainservice"
	"homelab.internal/homelab-operator/internal/site"
)

// All returns every kind, each after those that it depends on. A new kind is a line here.
func All(env *site.Env) []controller.AnyKind {
	return []controller.AnyKind{
		domain.Kind(env),
		domainservice.Kind(env),
	}
}

// Definitions returns the definition of every kind.
func Definitions(env *site.Env) (all []crds.Definition) {
	for _, kind := range All(env) {
		all = append(all, controller.DefinitionOf(kind))
	}
	return all
}
