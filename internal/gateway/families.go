package gateway

import (
	"slices"
	"strings"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// Families are all that there are, for one API group.
type Families struct {
	Group string
	All   []Family
}

// For returns the family that a Domain's choice asks for.
func (f Families) For(choice route.Choice) Family {
	return f.All[slices.IndexFunc(f.All, func(family Family) bool { return family.Traits().Takes(choice) })]
}

// Guards returns those of all families, each once.
func (f Families) Guards() (all []resources.Type) {
	for _, family := range f.All {
		for _, t := range family.Traits().Guards {
			if !slices.Contains(all, t) {
				all = append(all, t)
			}
		}
	}
	return all
}

// GuardType returns the guard of a kind. It is false for any other kind.
func (f Families) GuardType(kind string) (resources.Type, bool) {
	for _, t := range f.Guards() {
		if t.Kind == kind {
			return t, true
		}
	}
	return resources.Type{}, false
}

// IsGuard reports whether a child is one.
func (f Families) IsGuard(t resources.Type) bool { return slices.Contains(f.Guards(), t) }

// StoredRoute is a route object of ours.
type StoredRoute struct {
	controller.Owned
	Record route.Record
	Family Family
}

// Route reads one of a family's route objects. It is false for one that is not a site's.
func (f Families) Route(family Family, o *resources.Object) (StoredRoute, bool) {
	record, ok := route.RecordOf(f.Group, o)
	return StoredRoute{Owned: controller.Owned{Type: family.Traits().Route, Object: o}, Record: record, Family: family}, ok
}

// RoutesOf returns the route objects with a DomainService's name: one, or two while it changes families.
func (f Families) RoutesOf(c controller.Cache, site resources.Key) (found []StoredRoute, err error) {
	for _, family := range f.All {
		o, err := read.Optional(c.GetSpec(family.Traits().Route, site))
		if err != nil {
			return nil, err
		}
		if o == nil || o.Deleting {
			continue
		}
		if stored, ok := f.Route(family, o); ok {
			found = append(found, stored)
		}
	}
	return found, nil
}

// StoredGateway is a gateway object of ours.
type StoredGateway struct {
	controller.Owned
	Record route.GatewayRecord
}

// GatewayOf returns a Domain's own gateway object in a family, or nil.
func GatewayOf(c controller.Cache, group string, t resources.Type, domain resources.Key) (*StoredGateway, error) {
	for _, name := range slices.Compact([]string{route.GatewayName(group, domain), domain.Name}) {
		o, err := read.Optional(c.GetSpec(t, resources.Key{Namespace: domain.Namespace, Name: name}))
		if err != nil {
			return nil, err
		}
		if o == nil {
			continue
		}
		if record, ok := route.GatewayRecordOf(group, o); ok {
			return &StoredGateway{Owned: controller.Owned{Type: t, Object: o}, Record: record}, nil
		}
	}
	return nil, nil
}

// IsNamed reports whether a child is among a family's Named.
func (f Families) IsNamed(t resources.Type) bool {
	return slices.ContainsFunc(f.All, func(family Family) bool { return slices.Contains(family.Traits().Named, t) })
}

// Names reports whether the route refers to a child. Each such child has a name that occurs nowhere else.
func (r StoredRoute) Names(child resources.Key) bool {
	return strings.Contains(r.Body, `"`+child.Name+`"`)
}
