package main

import (
	"regexp"
	"strconv"
	"strings"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// writes are an operator's write requests, refused ones included.
type writes struct {
	services float64 // to DomainServices and their children
	domains  float64 // to Domains and their children
	events   float64
}

func (w writes) minus(earlier writes) writes {
	return writes{services: w.services - earlier.services, domains: w.domains - earlier.domains, events: w.events - earlier.events}
}

func (w writes) total() float64 { return w.services + w.domains + w.events }

// countWrites reads the API server's metrics. They name no user, so the benchmark's own writes are told by their kind.
func countWrites(metrics string) (w writes) {
	for labels, count := range series(metrics, "apiserver_request_total") {
		has := func(name, value string) bool { return strings.Contains(labels, ","+name+`="`+value+`"`) }
		switch {
		case !writeVerb.MatchString(labels):
		case has("resource", "domainservices") && has("verb", "POST"), has("resource", "domains") && has("subresource", ""):
		case has("group", cluster.Gateways.Group) && has("subresource", "status"):
		case has("resource", "httproutes"), has("resource", "middlewares"):
			w.services += count
		case has("resource", "events"):
			w.events += count
		case has("resource", "domainservices"), has("resource", "virtualservices"), has("resource", "destinationrules"):
			w.services += count
		case has("group", cluster.Group), has("group", cluster.IstioGateways.Group), has("group", cluster.Certificates.Group):
			w.domains += count
		}
	}
	return w
}

var writeVerb = regexp.MustCompile(`verb="(POST|PUT|PATCH|APPLY|DELETE|DELETECOLLECTION)"`)

// series returns one metric's values by their labels, each label led by a comma.
// A full parse of the API server's page would cost far more than this scan.
func series(metrics, name string) map[string]float64 {
	values := map[string]float64{}
	for line := range strings.Lines(metrics) {
		if rest, ok := strings.CutPrefix(line, name+"{"); ok {
			labels, value, _ := strings.Cut(rest, "} ")
			values[","+labels], _ = strconv.ParseFloat(strings.TrimSpace(value), 64) // Prometheus wrote it.
		}
	}
	return values
}
