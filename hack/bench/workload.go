package main

import (
	"fmt"
	"net/http"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const (
	namespace       = "homelab"
	controlledLabel = cluster.Group + "/controlled"
	manyDomains     = 100
)

// A layout says how services are spread over Domains and hosts.
type layout string

const (
	hosts   layout = "hosts"   // one Domain, a host each
	paths   layout = "paths"   // one host, a path each
	domains layout = "domains" // manyDomains Domains, a host each
)

func (l layout) domains() int {
	if l == domains {
		return manyDomains
	}
	return 1
}

func serviceName(i int) string { return fmt.Sprintf("app%05d", i) }
func domainName(i int) string  { return fmt.Sprintf("lab%d", i) }
func hostname(i int) string    { return domainName(i) + ".test" }

func (l layout) domainManifest(i int) string {
	more := ""
	if l == guarded {
		more = guardedDomainFields
	}
	return fmt.Sprintf(`{"apiVersion":"%s/v1","kind":"Domain","metadata":{"name":%q},"spec":{"hostname":%q,"tlsSecret":"tls"%s}}`,
		cluster.Group, domainName(i), hostname(i), more)
}

func (l layout) serviceManifest(i int) string {
	name := serviceName(i)
	address := fmt.Sprintf(`"subdomain":%q`, name)
	if l == paths {
		address = fmt.Sprintf(`"subdomain":"apps","path":"/%s"`, name)
	}
	return fmt.Sprintf(`{"apiVersion":"%s/v1","kind":"DomainService","metadata":{"name":%q},`+
		`"spec":{"domain":%q,%s,"destination":{"host":%[2]q,"port":{"number":80}}}}`,
		cluster.Group, name, domainName(i%l.domains()), address)
}

func routeManifest(metadata, name string) string {
	return fmt.Sprintf(`{"apiVersion":"networking.istio.io/v1","kind":"VirtualService","metadata":%s,`+
		`"spec":{"hosts":["%[2]s.%[3]s"],"gateways":["%[4]s/%[5]s"],"http":[{"match":[{"uri":{"prefix":"/"}}],`+
		`"route":[{"destination":{"host":"%[2]s.%[4]s.svc.cluster.local","port":{"number":80}}}]}]}}`,
		metadata, name, hostname(0), namespace, domainName(0))
}

// writeDirectly is the floor: the three writes that a DomainService of the hosts layout cannot do without.
func (a api) writeDirectly(name, uid string) error {
	metadata := fmt.Sprintf(`{"name":%q,"labels":{%q:"true"},"ownerReferences":[{"apiVersion":"%s/v1","kind":"DomainService",`+
		`"name":%[1]q,"uid":%[4]q,"controller":true,"blockOwnerDeletion":true}]}`, name, controlledLabel, cluster.Group, uid)
	if err := a.create(cluster.VirtualServices, namespace, routeManifest(metadata, name)); err != nil {
		return err
	}
	rule := fmt.Sprintf(`{"apiVersion":"networking.istio.io/v1","kind":"DestinationRule","metadata":%s,`+
		`"spec":{"host":"%s.%s.svc.cluster.local"}}`, metadata, name, namespace)
	if err := a.create(cluster.DestinationRules, namespace, rule); err != nil {
		return err
	}
	holds := fmt.Sprintf(`"status":"True","reason":"Ready","message":"","observedGeneration":1,"lastTransitionTime":%q`,
		time.Now().UTC().Format(time.RFC3339))
	return a.send(http.MethodPatch, pathOf(cluster.DomainServices, namespace, name, "status"), fmt.Sprintf(
		`[{"op":"add","path":"/status","value":{"observedGeneration":1,"url":"https://%s.%s","conditions":[`+
			`{"type":"VirtualService","resource":true,%[3]s},{"type":"DestinationRule","resource":true,%[3]s},{"type":"Ready",%[3]s}]}}]`,
		name, hostname(0), holds))
}

// warm has the API server build its handlers, validators and caches before any side pays for them.
func (a api) warm() error {
	const first = 1_000_000 // past the names that runs use
	return each(32, func(i int) error {
		name := serviceName(first + i)
		if err := a.create(cluster.DomainServices, namespace, hosts.serviceManifest(first+i)); err != nil {
			return err
		}
		if err := a.writeDirectly(name, "warm"); err != nil {
			return err
		}
		for _, r := range []cluster.Resource{cluster.DomainServices, cluster.VirtualServices, cluster.DestinationRules} {
			if err := a.send(http.MethodDelete, pathOf(r, namespace, name), ""); err != nil {
				return err
			}
		}
		return nil
	})
}
