// Package site is what Domains and DomainServices share: how to read a Domain,
// who holds a name, and the seam to the gateway targets.
package site

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// maxParsed bounds the memo of Domain specs.
const maxParsed = 512

// Sites holds the definitions, targets and indexes of one API group.
type Sites struct {
	Group, ClusterDomain    string
	Domains, DomainServices crds.Definition
	// Targets are tried in order, and the first is the default.
	Targets []Target

	byHostname, claimants *resources.Index
	gateways, routes      []*resources.Index // one per target

	mu     sync.Mutex
	parsed map[string]parsedDomain // by body: every service reads its Domain
}

type parsedDomain struct {
	spec *crds.DomainSpec
	err  error
}

// New returns the Sites of an API group.
func New(group, clusterDomain string, targets ...Target) *Sites {
	s := &Sites{Group: group, ClusterDomain: clusterDomain, Targets: targets,
		Domains: crds.Domains(group), DomainServices: crds.DomainServices(group), parsed: map[string]parsedDomain{}}
	s.byHostname = &resources.Index{Type: s.Domains.Type, Terms: s.hostnameTerms}
	s.claimants = &resources.Index{Type: s.DomainServices.Type, Terms: claimantTerms}
	for _, t := range targets {
		s.gateways = append(s.gateways, &resources.Index{Type: t.DomainChildren()[0], Terms: func(o *resources.Object) []string {
			return []string{t.Listening(o).Hostname}
		}})
		s.routes = append(s.routes, &resources.Index{Type: t.ServiceChildren()[0], Terms: func(o *resources.Object) []string {
			return routeTerms(t.Served(o))
		}})
	}
	return s
}

// Domain is a Domain with its spec in canonical form.
type Domain struct {
	*resources.Object
	Spec   *crds.DomainSpec
	Target Target
}

// Parse reads a Domain. If its spec is invalid, it returns as much as it could read, and why.
func (s *Sites) Parse(o *resources.Object) (*Domain, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p, ok := s.parsed[o.Body]
	if !ok {
		spec, err := resources.Spec[crds.DomainSpec](o)
		p = parsedDomain{&spec, cmp.Or(s.Domains.ValidateStored(o), err, spec.Normalize())}
		if len(s.parsed) >= maxParsed {
			clear(s.parsed)
		}
		s.parsed[o.Body] = p
	}
	chosen := max(0, slices.IndexFunc(s.Targets, func(t Target) bool { return t.Chosen(p.spec) }))
	return &Domain{o, p.spec, s.Targets[chosen]}, p.err
}

// Domain finds a Domain that can be published on, or says why there is none.
func (s *Sites) Domain(c controller.Cache, key resources.Key) (*Domain, error) {
	o, err := c.GetSpec(s.Domains.Type, key)
	switch {
	case errors.Is(err, resources.ErrNotWatched):
		return nil, conditions.Blocked(crds.MissingDomain, "%v", err)
	case err != nil:
		return nil, err
	case o == nil || o.Deleting:
		return nil, conditions.Blocked(crds.MissingDomain, "Domain %s does not exist: create it, or correct spec.domain", key)
	}
	d, err := s.Parse(o)
	if err != nil {
		return nil, conditions.Blocked(crds.MissingDomain, "Domain %s has an invalid spec: see its status, and correct it", key)
	}
	return d, nil
}

// Admit says why the Domain refuses a route from a namespace, or returns nil.
func (d *Domain) Admit(namespace string, external bool) error {
	if allowed := d.Spec.AllowedNamespaces; allowed != nil && namespace != d.Namespace && !slices.Contains(allowed, namespace) {
		return conditions.Blocked(crds.NotAllowed, "Domain %s does not admit the namespace %s: add it to the Domain's allowedNamespaces", d.Key, namespace)
	}
	if external && !d.Spec.AllowExternal {
		return conditions.Blocked(crds.NotAllowed, "Domain %s does not admit external destinations: set allowExternal on the Domain", d.Key)
	}
	return nil
}

// Gateway returns the gateway object that the Domain's routes attach to.
func (d *Domain) Gateway() resources.Key {
	if d.Spec.GatewayRef != "" {
		return crds.Reference(d.Spec.GatewayRef, d.Namespace)
	}
	return d.Key
}

// Ready reports whether the Domain is Ready for its present spec. From then on the caller hears of its status too.
func (s *Sites) Ready(c controller.Cache, d *Domain) (bool, error) {
	o, err := c.Get(s.Domains.Type, d.Key)
	if o == nil {
		return false, err
	}
	status, _ := resources.Decode[crds.Status](o.Status) // unreadable is not ready
	ready := conditions.Find(status.Conditions, conditions.Ready)
	return ready.Status == conditions.True && ready.ObservedGeneration == d.Generation && o.UID == d.UID, nil
}

// Is reports whether err is a problem with one of the reasons.
func Is(err error, reasons ...string) bool {
	return err != nil && slices.Contains(reasons, conditions.ProblemOf(err).Reason)
}

// Optional drops an error that only says that there is nothing for us to see: the
// kind is not installed, not ours to read, or out of scope. Whoever needs the kind meets it again.
func Optional[T any](v T, err error) (T, error) {
	if err != nil && (errors.Is(err, resources.ErrNotInstalled) || errors.Is(err, resources.ErrNotWatched) || apierrors.IsForbidden(err)) {
		err = nil
	}
	return v, err
}

// Body is a child's body that is only a spec.
type Body[S any] struct {
	Spec S `json:"spec"`
}
