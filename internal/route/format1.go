package route

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// Children in format 1 have no record, so this file works one out from their spec. It is the only code that does.
// It also serves for a child whose record was removed by hand, and for those of the TypeScript operator.

type format1Route struct {
	// A VirtualService.
	Gateways []string `json:"gateways"`
	Hosts    []string `json:"hosts"`
	HTTP     []struct {
		Match []struct {
			URI struct {
				Exact string `json:"exact"`
			} `json:"uri"`
		} `json:"match"`
		Route []struct {
			Destination struct {
				Host string `json:"host"`
			} `json:"destination"`
		} `json:"route"`
	} `json:"http"`

	// An HTTPRoute.
	Hostnames  []string           `json:"hostnames"`
	ParentRefs []format1Reference `json:"parentRefs"`
	Rules      []struct {
		BackendRefs []format1Reference `json:"backendRefs"`
		Matches     []struct {
			Path struct {
				Value string `json:"value"`
			} `json:"path"`
		} `json:"matches"`
	} `json:"rules"`
}

type format1Reference struct {
	Namespace   string `json:"namespace"`
	Name        string `json:"name"`
	SectionName string `json:"sectionName"`
}

// lastApplied reads as much as it can of the spec that we last wrote.
func lastApplied[S any](group string, o *resources.Object) S {
	body, _ := resources.Decode[Body[S]](controller.Applied(group, o))
	return body.Spec
}

func format1Record(group string, o *resources.Object) (Record, bool) {
	spec := lastApplied[format1Route](group, o)
	if isFormat1Copy(group, o, spec) {
		return Record{}, false
	}
	record := Record{Site: Ref(o.Key), Paths: []string{"/"}, Format1: true}
	switch {
	case len(spec.Gateways) > 0 && len(spec.Hosts) > 0 && len(spec.HTTP) > 0:
		spec.describeVirtualService(group, &record)
	case len(spec.ParentRefs) > 0 && len(spec.Hostnames) > 0 && len(spec.Rules) > 0:
		spec.describeHTTPRoute(group, o, &record)
	default:
		return Record{}, false
	}
	return record, true
}

// A route has its owner's name. One without an owner is an orphan as long as it has the hosts that we gave it.
func isFormat1Copy(group string, o *resources.Object, applied format1Route) bool {
	if owner, _, ok := controller.Owner(o, resources.Type{Group: group, Kind: "DomainService"}); ok {
		return owner != o.Key
	}
	live, _ := resources.Spec[format1Route](o)
	return !slices.Equal(live.Hosts, applied.Hosts) || !slices.Equal(live.Hostnames, applied.Hostnames)
}

func (spec format1Route) describeVirtualService(group string, record *Record) {
	record.Domain = Ref(crds.Reference(spec.Gateways[0], record.Site.Namespace))
	record.Gateways = []Attachment{{Domain: record.Domain}}
	record.Hosts = []string{strings.ToLower(spec.Hosts[0])}
	rule := spec.HTTP[0]
	if len(rule.Match) > 0 {
		record.Paths[0] = cmp.Or(rule.Match[0].URI.Exact, "/")
	}
	record.External = len(rule.Route) > 0 && strings.HasSuffix(rule.Route[0].Destination.Host, ".external."+group)
}

func (spec format1Route) describeHTTPRoute(group string, o *resources.Object, record *Record) {
	record.Domain = Ref(crds.Reference(o.Annotations.Get(group+"/domain"), o.Namespace))
	for _, parent := range spec.ParentRefs {
		attachment := Attachment{Domain: record.Domain}
		if gateway := (Ref{Namespace: cmp.Or(parent.Namespace, o.Namespace), Name: parent.Name}); gateway != record.Domain {
			attachment.Ref = gateway
		}
		if parent.SectionName != "" {
			attachment.Listeners = []string{parent.SectionName}
		}
		record.Gateways = append(record.Gateways, attachment)
	}
	record.Hosts = spec.Hostnames[:1]
	rule := spec.Rules[0]
	if len(rule.Matches) > 0 {
		record.Paths[0] = rule.Matches[0].Path.Value
	}
	record.External = len(rule.BackendRefs) > 0 && rule.BackendRefs[0].Name == Name(group, o.Key, "external")
}

type format1Gateway struct {
	// Istio's.
	Selector labels.Set `json:"selector"`
	Servers  []struct {
		Hosts []string `json:"hosts"`
		TLS   struct {
			CredentialName string `json:"credentialName"`
		} `json:"tls"`
	} `json:"servers"`

	// Gateway API's.
	ClassName string `json:"gatewayClassName"`
	Listeners []struct {
		Name     string `json:"name"`
		Hostname string `json:"hostname"`
		Port     int32  `json:"port"`
		TLS      struct {
			CertificateRefs []format1Reference `json:"certificateRefs"`
		} `json:"tls"`
	} `json:"listeners"`
}

func format1GatewayRecord(group string, o *resources.Object) (GatewayRecord, bool) {
	if owner, _, ok := controller.Owner(o, resources.Type{Group: group, Kind: "Domain"}); !ok || owner != o.Key {
		return GatewayRecord{}, false
	}
	spec := lastApplied[format1Gateway](group, o)
	record := GatewayRecord{Domain: Ref(o.Key), Format1: true}
	record.PodLabels = spec.Selector.String()
	record.Choice = Choice{Selector: record.PodLabels, Class: spec.ClassName}
	for _, server := range spec.Servers {
		if server.TLS.CredentialName != "" && len(server.Hosts) > 0 {
			host := server.Hosts[0]
			record.Hostname = strings.TrimPrefix(host[strings.IndexByte(host, '/')+1:], "*.")
			record.Secret = server.TLS.CredentialName
			return record, true
		}
	}
	for _, listener := range spec.Listeners {
		if listener.Name == "http" || listener.Name == "https" && listener.Hostname != "" {
			record.Hostname = strings.TrimPrefix(listener.Hostname, "*.")
		}
		if listener.Name == "https" && len(listener.TLS.CertificateRefs) > 0 {
			record.Choice.setPort(listener.Port)
			record.Secret = listener.TLS.CertificateRefs[0].Name
			return record, true
		}
	}
	return GatewayRecord{}, false
}
