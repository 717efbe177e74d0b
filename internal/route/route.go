// Package route is what a site was granted, and how its children record that. It is data only: nothing here reads or writes a cluster.
package route

import (
	"homelab.internal/homelab-operator/resources"
)

// Route is what a DomainService has been granted. A gateway family renders it.
type Route struct {
	// Site is the DomainService. Its route object has the same name.
	Site   resources.Key
	Domain *Domain
	// Gateways starts with the Domain's own. The others carry the same requests during a move.
	Gateways []Attachment
	Hosts    []string
	Path     string
	// Nested are the paths below Path that others serve, where the gateway has to be told of them.
	Nested      []string
	Backend     Backend
	Annotations map[string]string
}

// Record returns what the route object is to say of itself.
func (r Route) Record() Record {
	return Record{
		Site:     Ref(r.Site),
		Domain:   Ref(r.Domain.Key),
		Gateways: r.Gateways,
		Hosts:    r.Hosts,
		Paths:    []string{r.Path},
		External: r.Backend.Outside,
	}
}

// Body is a child's body that is only a spec.
type Body[S any] struct {
	Spec S `json:"spec"`
}
