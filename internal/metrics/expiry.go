package metrics

import (
	"context"
	"slices"
	"time"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/certificate"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/gateway/standard"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/internal/view"
	"homelab.internal/homelab-operator/resources"
)

// collectExpiries gives the first to expire where a Domain has several. It reads only kinds that are always watched.
func (c Objects) collectExpiries(ctx context.Context, domains []*resources.Object, out Gauges) {
	for _, d := range domains {
		var ends []time.Time
		for _, o := range c.certificatesOf(ctx, d) {
			if end := certificate.StatusOf(o).NotAfter; !end.IsZero() {
				ends = append(ends, end)
			}
		}
		if len(ends) > 0 {
			first := slices.MinFunc(ends, time.Time.Compare)
			out.Set("homelab_operator_certificate_expiration_timestamp_seconds", float64(first.Unix()), "namespace", d.Namespace, "domain", d.Name)
		}
	}
}

// certificatesOf leaves out whatever cannot be read.
func (c Objects) certificatesOf(ctx context.Context, o *resources.Object) []*resources.Object {
	status, _ := resources.Decode[crds.DomainStatus](o.Status)
	if status.Certificate != "" {
		own, _ := c.Registry.Get(ctx, certificate.Type, crds.Reference(status.Certificate, o.Namespace))
		return []*resources.Object{own}
	}
	d, invalid := c.Env.Domain(o)
	if invalid != nil {
		return nil
	}
	if !d.Choice().IsRef() {
		return c.writersOf(ctx, c.ownSecret(ctx, d))
	}
	theirs, _ := c.Registry.Get(ctx, standard.Gateways, d.Choice().Ref.Key())
	if theirs == nil {
		return nil
	}
	// A listener can have certificates for other domains, too.
	return slices.DeleteFunc(c.writersOf(ctx, standard.SecretsFor(theirs, d.Spec.Hostname)), func(o *resources.Object) bool {
		names := certificate.SpecOf(o).DNSNames
		return !certificate.Covers(names, d.Spec.Hostname) && !certificate.HasNameBelow(names, d.Spec.Hostname)
	})
}

// ownSecret returns the Secret that a Domain's gateway object serves. On Istio only that knows the namespace.
func (c Objects) ownSecret(ctx context.Context, d *route.Domain) []resources.Key {
	for _, family := range c.Env.Families.All {
		stored, _ := gateway.GatewayOf(view.New(ctx, c.Registry, nil), c.Env.Group, family.Traits().Gateway, d.Key)
		if stored != nil {
			return []resources.Key{{Namespace: stored.Record.SecretNamespace, Name: stored.Record.Secret}}
		}
	}
	return nil
}

func (c Objects) writersOf(ctx context.Context, secrets []resources.Key) (writers []*resources.Object) {
	for _, secret := range secrets {
		if found, _ := c.Registry.Lookup(ctx, certificate.BySecret, secret.String()); len(found) > 0 {
			writers = append(writers, certificate.Writer(found))
		}
	}
	return writers
}
