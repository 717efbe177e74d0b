package compat

import (
	"errors"
	"fmt"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// Today's operator takes over what a release stored, in place.
func TestUpgrade(t *testing.T) {
	t.Parallel()
	forEachRelease(t, func(t *testing.T, r release) {
		c := cluster.Start(t, cluster.Options{CRDs: otherCRDs})
		c.Deploy(components...)
		prepare(c)
		c.InstallCRDsOf(r.name())
		c.Restore(cluster.Stored(t, r.name(), "objects"))
		before := listScene(c)
		foretold := sitesThatWouldClose(t, before)
		interrupted := watchRoutes(t, c)
		answerForGateways(c)

		operator := startAndRest(t, c, "newcomer-1")
		expectOneWriteEach(t, sceneWrites(operator))
		var leaking []string
		for _, was := range before {
			is := c.Get(was.Resource(), was.GetNamespace(), was.GetName())
			if was.IsOurKind() {
				expectAdmitted(t, c, was)
			}
			if was.IsOurKind() && leaks(was.GetName()) {
				leaking = append(leaking, was.Key())
			}
			if err := sameInEffect(was, is); err != nil {
				t.Errorf("%s %s: %v\nIt was:\n%v\nIt is:\n%v", was.GetKind(), was.Key(), err, was, is)
			}
		}
		if got := interrupted(); !slices.Equal(got, leaking) {
			t.Errorf("the routes %v stopped serving, want %v", got, leaking)
		}
		toMend := leaking
		if c.Get(cluster.DomainServices, "on-traefik", "files-share") != nil { // it stays only since it already serves
			toMend = append(toMend, "on-traefik/files-share")
		}
		if !slices.Equal(foretold, toMend) {
			t.Errorf("render named %v, want %v", foretold, toMend)
		}

		operator.Stop()
		if writes := sceneWrites(startAndRest(t, c, "newcomer-2")); len(writes) > 0 {
			t.Errorf("a restart wrote:%v", writes)
		}

		for namespace := range gatewaySpecs {
			c.Patch(cluster.DomainServices, namespace, "photos", "spec: {allowedNamespaces: []}")
			c.WaitReason(cluster.DomainServices, "guests", namespace+"-metrics", "NotAllowed")
		}
	})
}

// leaks is true of the sites that today's rules close, and of their children.
func leaks(name string) bool { return strings.HasPrefix(name, "leaks-") }

// mayGetNewGuards is true of the namespaces whose routes and guards today's operator writes otherwise.
// Requests judge those, in test/traffic and test/gateways.
func mayGetNewGuards(namespace string) bool { return strings.HasPrefix(namespace, "on-") }

func expectOneWriteEach(t *testing.T, writes cluster.Requests) {
	t.Helper()
	written := map[string]bool{}
	for _, w := range writes {
		object := fmt.Sprintf("%s.%s %s/%s", w.Resource, w.Group, w.Namespace, w.Name)
		switch {
		case mayGetNewGuards(w.Namespace):
		case w.Verb != "patch" && w.Verb != "update":
			t.Errorf("%s of %s", w.Verb, object)
		case written[object]:
			t.Errorf("more than one write to %s", object)
		}
		written[object] = true
	}
}

// watchRoutes returns a function that names the routes which have lost a back end since, for however short a time.
func watchRoutes(t *testing.T, c *cluster.Cluster) (interrupted func() []string) {
	t.Helper()
	var mu sync.Mutex
	var keys []string
	backEnd := regexp.MustCompile(`"backendRefs":\[\{|"destination":\{`)
	for _, resource := range []cluster.Resource{cluster.HTTPRoutes, cluster.VirtualServices} {
		events, err := c.Dynamic.Resource(resource).Watch(t.Context(), metav1.ListOptions{})
		must(t, err)
		go func() {
			atFirst := map[string]int{}
			for event := range events.ResultChan() {
				object, isRoute := event.Object.(*unstructured.Unstructured)
				if !isRoute {
					return
				}
				route := &cluster.Object{Unstructured: *object}
				backEnds := len(backEnd.FindAllString(route.Field("spec"), -1))
				if event.Type == watch.Added {
					atFirst[route.Key()] = backEnds
				}
				if event.Type == watch.Deleted || backEnds < atFirst[route.Key()] {
					mu.Lock()
					keys = append(keys, route.Key())
					mu.Unlock()
				}
			}
		}()
	}
	return func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Compact(slices.Sorted(slices.Values(keys)))
	}
}

// sitesThatWouldClose asks render, as the changelog tells users to. It names those with an empty access first, which a user then corrects.
func sitesThatWouldClose(t *testing.T, stored []*cluster.Object) (keys []string) {
	t.Helper()
	var input strings.Builder
	for _, o := range stored {
		hasGuards := mayGetNewGuards(o.GetNamespace()) || o.GetNamespace() == "istio-system" || o.GetNamespace() == "edge"
		if hasGuards && o.Field("spec.access") != "{}" {
			input.WriteString("---\n" + o.String())
		}
	}
	cmd := exec.Command(cluster.OperatorBinary(t), "render", "-f", "-")
	cmd.Stdin = strings.NewReader(input.String())
	var stderr strings.Builder
	cmd.Stderr = &stderr
	_ = cmd.Run() // It fails if it names any.
	for _, match := range regexp.MustCompile(`: DomainService (\S+): `).FindAllStringSubmatch(stderr.String(), -1) {
		keys = append(keys, match[1])
	}
	return keys
}

// startAndRest also publishes a new site on each gateway, which shows that the operator has the caches that the scene needs.
func startAndRest(t *testing.T, c *cluster.Cluster, newcomer string) *cluster.Operator {
	t.Helper()
	owners := len(c.List(cluster.Domains, "")) + len(c.List(cluster.DomainServices, ""))
	operator := c.StartOperator(cluster.OperatorOptions{Args: []string{"--install-crds", "--metrics-address", anyPort}})
	for namespace := range gatewaySpecs {
		user{Cluster: c, namespace: namespace}.site(newcomer, "Ready", "domain: home, destination: {host: app}, subdomain: "+newcomer)
	}
	awaitRest(t, operator, owners)
	return operator
}

func sceneWrites(operator *cluster.Operator) cluster.Requests {
	return operator.Writes().Where(func(r cluster.Request) bool { return !strings.HasPrefix(r.Name, "newcomer-") })
}

// awaitRest waits for so many reconciles, and then for a second without a reconcile or a request.
func awaitRest(t *testing.T, operator *cluster.Operator, reconciles int) {
	t.Helper()
	type activity struct{ reconciles, queued, requests, unanswered int }
	measure := func() activity {
		families := scrape(t, "http://"+operator.Address("metrics"))
		requests := operator.Requests()
		a := activity{
			queued:     int(families["workqueue_depth"].GetMetric()[0].GetGauge().GetValue()),
			requests:   len(requests),
			unanswered: len(requests.Where(func(r cluster.Request) bool { return r.Code == 0 })),
		}
		for _, metric := range families["homelab_operator_reconcile_total"].GetMetric() {
			a.reconciles += int(metric.GetCounter().GetValue())
		}
		return a
	}
	operator.Await(func() error {
		first := measure()
		time.Sleep(time.Second)
		second := measure()
		if first != second || first.reconciles < reconciles || first.queued+first.unanswered > 0 {
			return fmt.Errorf("the operator is not at rest: %+v, then %+v", first, second)
		}
		return nil
	})
}

// sameInEffect lets an object gain fields, and the operator change its own annotations and its messages.
func sameInEffect(was, is *cluster.Object) error {
	isRoute := was.GetKind() == "HTTPRoute" || was.GetKind() == "VirtualService"
	isGuard := slices.Contains([]string{"Middleware", "SecurityPolicy", "AuthorizationPolicy"}, was.GetKind()) && len(was.GetOwnerReferences())+len(was.GetLabels()) > 0
	rewritten := mayGetNewGuards(was.GetNamespace()) && (isRoute || isGuard)
	switch {
	case is == nil && rewritten && isGuard:
		return nil
	case is == nil || is.GetUID() != was.GetUID() || is.GetDeletionTimestamp() != nil:
		return errors.New("it was deleted")
	case was.GetKind() == "Certificate" && is.GetGeneration() != was.GetGeneration():
		return errors.New("its spec changed, so it would be issued again")
	case !rewritten && !includes(specOf(is), specOf(was)) || is.Field("endpoints") != was.Field("endpoints"):
		return errors.New("its spec changed")
	case is.Field("metadata.ownerReferences") != was.Field("metadata.ownerReferences"):
		return errors.New("its owner changed")
	}
	for key, value := range was.GetAnnotations() {
		if !strings.HasPrefix(key, cluster.Group+"/") && is.GetAnnotations()[key] != value {
			return fmt.Errorf("its annotation %s changed", key)
		}
	}
	if !was.IsOurKind() {
		return nil
	}
	for _, field := range []string{"status.url", "status.certificate", "status.observedGeneration"} {
		if is.Field(field) != was.Field(field) {
			return fmt.Errorf("its %s changed", field)
		}
	}
	if leaks(was.GetName()) {
		if is.Field("status.access") != "Closed" {
			return errors.New("it is not closed")
		}
		return nil
	}
	access := was.Field("status.access")
	if was.GetName() == "files" { // which has an open path below it
		access += "(partly)"
	}
	if is.Condition("Ready").Reason != was.Condition("Ready").Reason || is.Field("status.access") != access {
		return errors.New("the reason of Ready, or its access, changed")
	}
	return nil
}

// specOf leaves out the namespaces before the hosts of an Istio Gateway: they only repeat the Domain's allowedNamespaces.
// It takes the tls of a DestinationRule's port for the host's: a release set that for every port.
func specOf(o *cluster.Object) any {
	spec, _ := o.DeepCopy().Object["spec"].(map[string]any)
	if o.GetKind() == "DestinationRule" {
		policy, _ := spec["trafficPolicy"].(map[string]any)
		if ports, _ := policy["portLevelSettings"].([]any); len(ports) > 0 {
			policy["tls"] = ports[0].(map[string]any)["tls"]
		}
	}
	servers, _ := spec["servers"].([]any)
	for _, server := range servers {
		fields := server.(map[string]any)
		var hosts []any
		for _, host := range fields["hosts"].([]any) {
			if name := path.Base(host.(string)); !slices.Contains(hosts, any(name)) {
				hosts = append(hosts, name)
			}
		}
		fields["hosts"] = hosts
	}
	return spec
}

// includes compares two JSON values, of which the first may have more fields.
func includes(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		fields, _ := whole.(map[string]any)
		for name, value := range part {
			if !includes(fields[name], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := whole.([]any)
		return slices.EqualFunc(items, part, includes)
	default:
		return whole == part
	}
}

// expectAdmitted creates a copy as a dry run, since the server does not judge a stored object by a new schema.
func expectAdmitted(t *testing.T, c *cluster.Cluster, stored *cluster.Object) {
	t.Helper()
	fresh := stored.DeepCopy()
	fresh.SetName("copy")
	fresh.SetResourceVersion("")
	_, err := c.Dynamic.Resource(stored.Resource()).Namespace(stored.GetNamespace()).
		Create(t.Context(), fresh, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}, FieldValidation: metav1.FieldValidationStrict})
	// An empty access stays as it is stored, and cannot be written anew.
	if refused := stored.Field("spec.access") == "{}"; (err != nil) != refused {
		t.Errorf("to a copy of %s %s, today's CRD says: %v", stored.GetKind(), stored.Key(), err)
	}
}
