package site

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// Target is one family of gateway kinds. It is the seam between what the two
// kinds decide and how that is spelled; a target knows nothing of the others.
type Target interface {
	// Chosen reports whether a Domain asks for this target.
	Chosen(*crds.DomainSpec) bool
	// DomainChildren and ServiceChildren list what it makes. The first are the gateway and the route.
	DomainChildren() []resources.Type
	ServiceChildren() []resources.Type

	// Place finds the gateway that a Domain is to be served by. With a problem,
	// it also returns what is known of the one that still serves it.
	Place(controller.Cache, *Domain) (Place, error)
	// Bound finds the gateway that a Binding picks. Its ID is empty if there is none.
	Bound(c controller.Cache, binding string) (Place, error)
	// Listening reads one of its gateway objects.
	Listening(gateway *resources.Object) Listening
	// Gateway is a Domain's Gateway step.
	Gateway(*controller.Run, *Domain, Place, TLS) error

	// Served reads one of its route objects.
	Served(route *resources.Object) Served
	// Steps names a DomainService's steps, and Route runs them.
	Steps() []string
	Route(*controller.Run, *Route) Progress
}

// Place is a running gateway.
type Place struct {
	// ID is the same for Domains that share the gateway.
	ID string
	// Namespace is where the gateway looks for TLS Secrets.
	Namespace string
	// Binding is how a gateway object picks it, in a form that only its target reads.
	Binding string
}

// Listening is what a gateway object serves.
type Listening struct{ Hostname, Secret, Binding string }

// TLS is the certificate that a gateway is to present.
type TLS struct {
	Secret string
	// Unissued says why the Secret is not there yet, or is nil.
	Unissued error
}

// Served is what a route object serves.
type Served struct {
	Domain     resources.Key
	Host, Path string
	Gateways   []resources.Key
	External   bool
}

// Route is what a DomainService has been granted.
type Route struct {
	Domain     *Domain
	Host, Path string
	Spec       *crds.DomainServiceSpec
	// Service is the destination, unless that is external or a host that only the mesh knows.
	Service resources.Key
	Port    int32
	// Uncovered, if set, is the result of the route's step once the route works.
	Uncovered error
	// Nested returns the paths under Path that others serve.
	Nested func() ([]string, error)
	// DomainReady reports whether the Domain's present gateway can take traffic.
	DomainReady func() (bool, error)
}

// Progress is how far a route has got.
type Progress int

// The stages of a route.
const (
	Unwritten Progress = iota
	Written
	Accepted
)
