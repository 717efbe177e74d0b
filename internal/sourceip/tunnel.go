package sourceip

import (
	"slices"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/backend"
	"homelab.internal/homelab-operator/internal/gateway/cloudflared"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/workload"
	"homelab.internal/homelab-operator/resources"
)

// A Tunnel is a workload that brings visitors from elsewhere, who then all come from its Pods' addresses.
type Tunnel struct {
	resources.Key
	// Addresses are its Pods', and else those that they are likely to get.
	Addresses []string
	// Forwards means that Addresses are known, and that it puts the visitor's address last in X-Forwarded-For.
	Forwards bool
}

// tunnelImages has the programs that we know, and whether each forwards the visitor's address.
var tunnelImages = map[string]bool{
	cloudflared.Image: true,
	"newt":            true, // Pangolin's
	"ngrok":           true,
	"frpc":            false,
	"inlets-pro":      false,
	"rathole":         false,
}

// usualPodRanges are those of k3s and RKE2, and of kubeadm with Flannel, Talos and kind.
var usualPodRanges = []string{"10.42.0.0/16", "10.244.0.0/16"}

const tunnelTerm = "tunnels"

var tunnels = workload.Indexes(func(o *resources.Object) []string {
	if spec := workload.SpecOf(o); tunnelImage(spec) != "" && !spec.IsScaledToZero() {
		return []string{tunnelTerm}
	}
	return nil
}, workload.Deployments, workload.DaemonSets, workload.StatefulSets)

func tunnelImage(spec workload.Spec) string {
	for _, container := range spec.Template.Spec.Containers {
		if _, known := tunnelImages[container.ImageName()]; known {
			return container.ImageName()
		}
	}
	return ""
}

// tunnelsTo leaves out only a tunnel whose rules show that it takes none of the hosts to the proxy.
func tunnelsTo(c controller.Cache, p Proxy, services []service, hosts []string) (found []Tunnel, err error) {
	all, err := workload.Find(c, tunnels, tunnelTerm)
	if err != nil {
		return nil, err
	}
	for _, o := range all {
		spec := workload.SpecOf(o)
		image := tunnelImage(spec)
		if image == cloudflared.Image {
			leads, err := cloudflaredMayLead(c, o.Namespace, spec.Template, services, hosts)
			if err != nil {
				return nil, err
			}
			if !leads {
				continue
			}
		}
		t := Tunnel{Key: o.Key}
		t.Addresses, err = workload.Addresses(c, o.Namespace, spec.Template.Metadata.Labels)
		t.Forwards = tunnelImages[image] && len(t.Addresses) > 0
		if err == nil && len(t.Addresses) == 0 { // its next Pod would be served before we could close the site
			t.Addresses, err = likelyPodAddresses(c, p)
		}
		if err != nil {
			return nil, err
		}
		found = append(found, t)
	}
	return found, nil
}

func likelyPodAddresses(c controller.Cache, p Proxy) ([]string, error) {
	addresses, err := workload.Addresses(c, p.Workload.Namespace, p.Pods.Metadata.Labels)
	if len(addresses) == 0 || p.Pods.Spec.HostNetwork {
		return usualPodRanges, err
	}
	return addresses, err
}

func cloudflaredMayLead(c controller.Cache, namespace string, pods workload.Template, services []service, hosts []string) (bool, error) {
	rules, err := cloudflared.RulesOf(c, namespace, pods)
	if rules == nil {
		return true, err
	}
	for _, host := range hosts {
		for _, origin := range rules.OriginsOf(host) {
			key, isService := origin.Service(namespace)
			if !isService || len(services) == 0 || slices.ContainsFunc(services, func(s service) bool { return s.Key == key }) {
				return true, nil
			}
			// A name may only look like a Service's, or stand for another.
			o, err := read.Optional(c.GetSpec(backend.Services, key))
			if o == nil {
				return true, err
			}
			if spec, _ := resources.Spec[backend.ServiceSpec](o); len(spec.Selector) == 0 {
				return true, nil
			}
		}
	}
	return false, nil
}
