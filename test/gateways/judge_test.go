//go:build gateways

package gateways

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// judge is a lab whose requests are followed through a gateway's configuration. Nothing is sent.
type judge struct {
	*Lab
	t *testing.T
	// answers has each back end's answer by its address.
	answers      map[string]string
	noBackendAPI bool
	// starting tells Envoy Gateway that no Envoy pod is available yet.
	starting bool
}

func newJudge(t *testing.T, gateway Gateway) *judge {
	t.Helper()
	j := &judge{t: t, answers: map[string]string{}}
	j.Lab = NewLab(t, shared, gateway, func(address netip.AddrPort, answer string) {
		j.answers[address.String()] = answer
		j.answers[fmt.Sprint(deviceName(address.Addr()), ":", address.Port())] = answer
	})
	return j
}

func (j *judge) must(err error) {
	j.t.Helper()
	if err != nil {
		j.t.Fatal(err)
	}
}

// resources are those that the gateway's controller reads.
func (j *judge) resources() []cluster.Resource {
	core := []cluster.Resource{cluster.Services, cluster.EndpointSlices, cluster.Secrets, cluster.ConfigMaps}
	istio := []cluster.Resource{cluster.IstioGateways, cluster.VirtualServices, cluster.DestinationRules, cluster.ServiceEntries, cluster.AuthorizationPolicies}
	gatewayAPI := []cluster.Resource{cluster.Gateways, cluster.HTTPRoutes, cluster.ReferenceGrants, cluster.BackendTLSPolicies}
	switch j.Gateway {
	case Istio:
		return slices.Concat(core, istio)
	case IstioGatewayAPI:
		return slices.Concat(core, istio, gatewayAPI)
	default:
		return slices.Concat(core, gatewayAPI, []cluster.Resource{cluster.EnvoyBackends, cluster.SecurityPolicies, cluster.RouteFilters, cluster.ClientTrafficPolicies})
	}
}

// objects are what the gateway's controller would see now.
func (j *judge) objects() []*cluster.Object {
	j.t.Helper()
	all := j.Objects(j.resources()...)
	for _, namespace := range j.Namespaces {
		all = append(all, j.Get(cluster.Namespaces, "", namespace))
	}
	if j.Gateway != Istio {
		all = append(all, j.Get(cluster.GatewayClasses, "", string(j.Gateway)))
	}
	return all
}

// version changes with the object, but not with a status that the controller itself writes.
func version(o *cluster.Object) string {
	if o.GetGeneration() == 0 {
		return fmt.Sprintln(o.GetUID(), o.GetResourceVersion())
	}
	return fmt.Sprintln(o.GetUID(), o.GetGeneration())
}

func fingerprint(objects []*cluster.Object) string {
	var text strings.Builder
	for _, o := range objects {
		text.WriteString(version(o))
	}
	return text.String()
}

// settled waits until the objects have been the same for a moment, because each verdict is costly.
func (j *judge) settled() (objects []*cluster.Object) {
	j.t.Helper()
	objects = j.objects()
	cluster.Eventually(j.t, func() error {
		before := fingerprint(objects)
		time.Sleep(400 * time.Millisecond)
		objects = j.objects()
		if fingerprint(objects) != before {
			return errors.New("the operator does not come to rest")
		}
		return nil
	})
	return objects
}

// rest plays the gateway's controller until the operator writes nothing more.
func (j *judge) rest() {
	j.t.Helper()
	var last string
	cluster.Eventually(j.t, func() error {
		objects := j.settled()
		if j.Gateway == Istio || fingerprint(objects) == last {
			return nil
		}
		last = fingerprint(objects)
		j.writeStatuses(objects, j.ask(objects, nil).Statuses)
		return errors.New("the objects keep changing")
	})
}

// A case has failed once it has been wrong for this long with nothing changing.
const finalAfter = 10 * time.Second

// await plays the gateway's controller until the case holds, and still does after the operator has read the statuses.
func (j *judge) await(c Case) {
	j.t.Helper()
	var (
		last    string
		since   time.Time
		verdict error
	)
	cluster.Eventually(j.t, func() error {
		objects := j.settled()
		if fingerprint(objects) != last {
			last = fingerprint(objects)
			var statuses []objectStatus
			statuses, verdict = j.check(objects, c)
			j.writeStatuses(objects, statuses)
			since = time.Now()
			return errors.Join(verdict, errors.New("the objects keep changing"))
		}
		err := errors.Join(j.CheckConditions(c), verdict)
		if err != nil && time.Since(since) > finalAfter {
			j.t.Fatal(err)
		}
		return err
	})
}

// check returns the statuses that the gateway gives, and as an error all that it finds wrong and each probe that fails.
func (j *judge) check(objects []*cluster.Object, c Case) ([]objectStatus, error) {
	j.t.Helper()
	probes := j.Probes(c.Probes)
	var requests []request
	for _, p := range probes {
		requests = append(requests, j.request(objects, p))
	}
	a := j.ask(objects, requests)
	var failures []error
	for _, problem := range a.Problems {
		failures = append(failures, errors.New(strings.Join(strings.Fields(problem), " ")))
	}
	if len(c.Reasons) == 0 {
		failures = append(failures, j.refusals(objects, a.Statuses, c.Tolerated)...)
	}
	for i, p := range probes {
		failures = append(failures, p.Check(j.result(p, a.Outcomes[i])))
	}
	return a.Statuses, errors.Join(failures...)
}
