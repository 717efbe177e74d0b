package diagnosis

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/backend"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/internal/gateway/traefik"
	"homelab.internal/homelab-operator/internal/workload"
	"homelab.internal/homelab-operator/resources"
)

// A proxy is a running gateway: its Pods, and the Services that lead to them.
type proxy struct {
	// Key is that of its workload, or of its Service where no workload is known.
	resources.Key
	// behind has its Pods and their selector.
	behind    service
	workloads []*resources.Object
	services  []*resources.Object
	// servicesErr says why there may be more of them.
	servicesErr error
	// link says how its Pods stand.
	link Link
	// nodes has the addresses of those on which it has ports of its own.
	nodes    []string
	settings traefik.Settings
	// image is that of the container with the settings.
	image string
}

const nameLabel = "app.kubernetes.io/name"

// chartLabels are those that a product's Pods have, where one proxy serves a whole class.
var chartLabels = map[model.Product][]labels.Set{
	model.Traefik: {{nameLabel: "traefik"}, {nameLabel: "rke2-traefik"}, {"app": "traefik"}},
	model.Nginx: {
		{nameLabel: "ingress-nginx", "app.kubernetes.io/component": "controller"},
		{nameLabel: "rke2-ingress-nginx", "app.kubernetes.io/component": "controller"},
	},
}

var (
	workloadsByPodLabel = []labelIndex{indexLabelsEverywhere(workload.Deployments), indexLabelsEverywhere(workload.DaemonSets)}

	servicesByAddress = &resources.Index{Type: backend.Services, Terms: func(o *resources.Object) []string {
		if spec := specOf[backend.ServiceSpec](o); spec.Type == "LoadBalancer" || len(spec.ExternalIPs) > 0 {
			return []string{""} // an index may not read the status
		}
		return nil
	}}
)

func indexLabelsEverywhere(t resources.Type) labelIndex {
	terms := func(o *resources.Object) (terms []string) {
		for key, value := range workload.PodLabels(o) {
			terms = append(terms, labelTerm("", key, value))
		}
		return terms
	}
	return labelIndex{Index: &resources.Index{Type: t, Terms: terms}, labelsOf: workload.PodLabels}
}

// candidates are the proxies that have some labels, or why they could not be looked for.
type candidates struct {
	proxies []*proxy
	unread  Link
}

// proxies returns those that have the first of the sets of Pod labels that any has, in a namespace or in all.
func (v view) proxies(namespace string, selectors ...labels.Set) (all candidates) {
	type key struct{ namespace, selector string }
	for _, selector := range selectors {
		all = once(v, key{namespace: namespace, selector: selector.String()}, func() candidates { return v.findProxies(namespace, selector) })
		if len(all.proxies) > 0 {
			break
		}
	}
	return all
}

func (v view) findProxies(namespace string, selector labels.Set) (all candidates) {
	indexes := workloadsByPodLabel
	if namespace != "" {
		indexes = []labelIndex{deploymentsByPodLabel, daemonSetsByPodLabel}
	}
	for _, index := range indexes {
		workloads, err := v.selected(index, namespace, selector)
		if err != nil {
			all.unread = Link{Name: gatewayLink}.unread(index.Type, namespace, err)
		}
		for _, o := range workloads {
			// Two releases of a chart are two gateways. Two revisions under one selector are one.
			own := maps.Clone(selector)
			if instance := workload.PodLabels(o)["app.kubernetes.io/instance"]; instance != "" && !selector.Has("istio") {
				own["app.kubernetes.io/instance"] = instance
			}
			i := slices.IndexFunc(all.proxies, func(p *proxy) bool { return p.Namespace == o.Namespace && maps.Equal(p.behind.Selector, own) })
			if i < 0 {
				i = len(all.proxies)
				all.proxies = append(all.proxies, &proxy{Key: o.Key, behind: service{Key: o.Key, ServiceSpec: backend.ServiceSpec{Selector: own}}})
			}
			all.proxies[i].workloads = append(all.proxies[i].workloads, o)
		}
	}
	for _, p := range all.proxies {
		v.findServices(p)
		v.examinePods(p)
	}
	return all
}

// proxyAt returns what is behind the Service that has one of the addresses, and the port. It is nil if that does not tell.
func (v view) proxyAt(addresses []string, port int32) *proxy {
	type key struct {
		addresses string
		port      int32
	}
	return once(v, key{addresses: strings.Join(addresses, " "), port: port}, func() *proxy {
		exposed, _ := v.Lookup(servicesByAddress, "") // what cannot be read raises no alarm
		for _, o := range exposed {
			spec := specOf[backend.ServiceSpec](o)
			hasPort := slices.ContainsFunc(backend.TCP(spec.Ports), func(p backend.Port) bool { return p.Port == port || p.TargetPort.IntVal == port })
			if hasPort && len(spec.Selector) > 0 && overlap(addressesOf(o), addresses) {
				p := &proxy{Key: o.Key, behind: service{Key: o.Key, ServiceSpec: spec}, services: []*resources.Object{o}}
				p.workloads, _ = v.selected(deploymentsByPodLabel, o.Namespace, spec.Selector) // its Pods can tell as well
				v.examinePods(p)
				return p
			}
		}
		return nil
	})
}

func (v view) findServices(p *proxy) {
	for _, o := range p.workloads {
		podLabels := workload.PodLabels(o)
		for key, value := range podLabels {
			services, err := v.lookupIn(servicesBySelector.Index, p.Namespace, labelTerm(p.Namespace, key, value))
			p.servicesErr = cmp.Or(p.servicesErr, err)
			for _, s := range services {
				if !slices.Contains(p.services, s) && servicesBySelector.labelsOf(s).AsSelectorPreValidated().Matches(podLabels) {
					p.services = append(p.services, s)
				}
			}
		}
	}
	// One that can be reached from outside comes first.
	slices.SortFunc(p.services, func(a, b *resources.Object) int {
		return cmp.Or(cmp.Compare(exposure(b), exposure(a)), cmp.Compare(a.Name, b.Name))
	})
}

func exposure(service *resources.Object) int {
	if len(addressesOf(service)) > 0 {
		return 3
	}
	return slices.Index([]string{"ClusterIP", "NodePort", "LoadBalancer"}, specOf[backend.ServiceSpec](service).Type)
}

func addressesOf(service *resources.Object) []string {
	return append(decode[backend.Published](service.Status).Addresses(), specOf[backend.ServiceSpec](service).ExternalIPs...)
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(s string) bool { return slices.Contains(b, s) })
}

// examinePods goes by the Pods where it sees some, and else by what their workloads say.
func (v view) examinePods(p *proxy) {
	v.findPods(&p.behind)
	for _, pod := range p.behind.pods {
		if conditions.Find(decode[podStatus](pod.Status).Conditions, conditions.Ready).Status == conditions.True || p.settings == nil {
			p.learnFrom(pod)
		}
	}
	if len(p.behind.pods) == 0 {
		p.link = p.byWorkloads()
		return
	}
	p.link, _ = v.pods(p.behind)
	p.link.Name = gatewayLink
	if p.link.State == OK {
		p.link.Message = "Served by " + p.String() + ", with " + p.link.Message
	} else {
		p.link.Message = "The gateway " + p.String() + " has no ready Pod. " + p.link.Message
	}
}

func (p *proxy) learnFrom(pod *resources.Object) {
	spec := specOf[podSpec](pod)
	status := decode[podStatus](pod.Status)
	onNode := spec.HostNetwork
	for _, c := range spec.Containers {
		onNode = onNode || slices.ContainsFunc(c.Ports, func(port workload.Port) bool { return port.HostPort != 0 })
		if len(c.Args) == 0 {
			continue
		}
		p.settings = c.Args.Settings()
		for _, reported := range status.ContainerStatuses {
			if reported.Name == c.Name {
				p.image = reported.Image
			}
		}
	}
	if onNode && status.HostIP != "" {
		p.nodes = append(p.nodes, status.HostIP)
	}
}

func (p *proxy) byWorkloads() Link {
	l := Link{Name: gatewayLink}
	ready := 0
	reports := false
	stopped := 0
	for _, o := range p.workloads {
		status := decode[workload.Status](o.Status)
		ready += int(status.ReadyReplicas + status.NumberReady)
		reports = reports || o.Status != ""
		if replicas := workload.SpecOf(o).Replicas; replicas != nil && *replicas == 0 {
			stopped++
		}
	}
	switch {
	case stopped > 0 && stopped == len(p.workloads):
		return l.is(Broken, "The gateway %s is scaled to zero", p.Key).fix("%s", scaleUp(p.workloads[0]))
	case ready > 0:
		return l.is(OK, "Served by %s, with %s", p.Key, count(ready, "ready Pod"))
	case len(p.workloads) == 0 && p.behind.podsErr != nil:
		return l.unread(pods, p.Namespace, p.behind.podsErr).unproven()
	case len(p.workloads) > 0 && !reports:
		return l.is(Unknown, "Kubernetes has yet to report on the gateway %s", p.Key).unproven()
	}
	return l.is(Broken, "The gateway %s has no ready Pod", p.Key).fix("See why with: kubectl describe pods -n %s -l %s", p.Namespace, p.behind.Selector)
}

// hasAddress reports whether one of its Services or nodes has one of the addresses.
func (p *proxy) hasAddress(addresses []string) bool {
	return overlap(p.nodes, addresses) || slices.ContainsFunc(p.services, func(o *resources.Object) bool { return overlap(addressesOf(o), addresses) })
}

// at leaves those that have one of the addresses, if any has.
func (f candidates) at(addresses []string) candidates {
	matching := slices.DeleteFunc(slices.Clone(f.proxies), func(p *proxy) bool { return !p.hasAddress(addresses) })
	if len(matching) > 0 {
		f.proxies = matching
	}
	return f
}
