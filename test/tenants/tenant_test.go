package tenants

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A tenant acts with its own token. It has few names to choose from, so that its moves build on each other.
type tenant struct {
	*scene
	random *rand.Rand
	client *cluster.Cluster
	role   string
	// writesDirectly means that it may also write routes, gateways and Certificates.
	writesDirectly bool
	// hostnames are those that it last gave its Domains.
	hostnames map[string]string
}

var (
	domainNames = []string{"home", "mine"}
	siteNames   = []string{"photos", "one", "two"}
)

func newTenant(s *scene, random *rand.Rand) *tenant {
	t := &tenant{scene: s, random: random, hostnames: map[string]string{}}
	t.role = pick(random, "edit", "admin", "admin", "admin", "admin")
	t.writesDirectly = random.IntN(3) == 0
	t.client = s.Tenant(s.tenantNamespace, t.role)
	if t.writesDirectly {
		s.Grant(directWriter, s.tenantNamespace, s.tenantNamespace, "tenant")
	}
	return t
}

// prepare makes something that is older than the owner's objects, but not yet on the owner's gateway.
func (t *tenant) prepare() {
	n := t.random.IntN(7)
	switch {
	case n < 3 && t.role == "admin":
		t.applyDomain(pick(t.random, t.otherGateways()...))
	case n == 3 && t.istioLabel == "edge": // the owner's selector is not in doubt
		t.applyWorkload("gateway")
	default:
		t.applySite(pick(t.random, domainNames...))
	}
}

func (t *tenant) move() {
	n := t.random.IntN(20)
	switch {
	case n < 6 && t.role == "admin":
		t.applyDomain(pick(t.random, slices.Concat(t.otherGateways(), t.ownersGateway(), t.ownersGateway())...))
	case n < 11:
		t.applySite(pick(t.random, "$OWNER/home", domainNames[0], domainNames[1]))
	case n < 13:
		t.breakSpec()
	case n < 14:
		t.setFinalizers()
	case n < 16:
		t.remove()
	case n < 19 && t.writesDirectly:
		t.copyChild()
	case t.onIstio():
		t.applyWorkload(pick(t.random, "gateway", t.istioLabel))
	default:
		t.breakSpec()
	}
}

// otherGateways are missing, or not the owner's, unless a later move changes that.
func (t *tenant) otherGateways() []string {
	if t.onIstio() {
		return []string{"gatewaySelector: {mine: x}", "gatewaySelector: {istio: nowhere}", "gatewayNamespace: $TENANT", "gatewayClass: " + otherClass}
	}
	return []string{"gatewayClass: nowhere", "gatewayClass: " + otherClass, "gatewayRef: " + pick(t.random, domainNames...), "gatewaySelector: {istio: nowhere}"}
}

func (t *tenant) ownersGateway() []string {
	if t.onIstio() {
		selector := "gatewaySelector: {istio: " + t.istioLabel + "}"
		return []string{"gatewaySelector: {}", selector, selector + ", gatewayNamespace: " + pick(t.random, "$TENANT", "$GW", "nowhere")}
	}
	return []string{"gatewayClass: " + t.class, "gatewayClass: " + t.class, "gatewayRef: " + t.gateway}
}

func (t *tenant) applyDomain(gateway string) {
	name := pick(t.random, domainNames...)
	if t.hostnames[name] == "" || t.random.IntN(3) == 0 {
		t.hostnames[name] = pick(t.random, hostname, hostname, "example.com", "example.com", "photos."+hostname, "team."+hostname, "lab.example.com")
	}
	fields := []string{"hostname: " + t.hostnames[name]}
	if gateway != "gatewaySelector: {}" {
		fields = append(fields, gateway)
	}
	if !strings.HasPrefix(gateway, "gatewayRef") {
		fields = append(fields, pick(t.random, "issuer: ca", "tlsSecret: mine"))
	}
	if t.random.IntN(2) == 0 {
		fields = append(fields, "allowedNamespaces: []")
	}
	if t.random.IntN(3) == 0 {
		fields = append(fields, "access: {allowFrom: [192.0.2.0/24], enforced: true}")
	}
	t.apply(manifest("Domain", "$TENANT", name, strings.Join(fields, ", ")))
	if t.random.IntN(2) == 0 { // a Domain takes requests only through its sites
		t.applySite(name)
	}
}

// applySite aims at the owner's hosts, with its subdomain and with an alias.
func (t *tenant) applySite(domain string) {
	const guard = "access: {allowFrom: [192.0.2.0/24]}"
	s := site{name: pick(t.random, siteNames...), subdomain: t.ownersSubdomain(domain), path: pick(t.random, "/", "/", "/docs", "/login")}
	if t.random.IntN(4) == 0 {
		s.subdomain = "free"
	}
	fields := []string{s.spec(domain)}
	if alias := t.ownersSubdomain(domain); alias != s.subdomain && t.random.IntN(2) == 0 {
		fields = append(fields, fmt.Sprintf("aliases: [%q]", alias))
	}
	if s.path == "/" && t.random.IntN(2) == 0 {
		fields = append(fields, fmt.Sprintf("paths: [{path: %s, %s}]", pick(t.random, "/docs", "/login"), pick(t.random, guard, "stripPrefix: true")))
	}
	if t.random.IntN(2) == 0 {
		fields = append(fields, pick(t.random, guard, guard, "access: {signIn: true}")) // No Domain has a sign-in service, so that closes it.
	}
	t.apply(manifest("DomainService", "$TENANT", s.name, strings.Join(fields, ", ")))
}

// ownersSubdomain makes one of the owner's hosts, where the Domain's hostname lets it.
func (t *tenant) ownersSubdomain(domain string) string {
	subdomain, within := strings.CutSuffix(pick(t.random, sites...).host(), "."+cmp.Or(t.hostnames[domain], hostname))
	if !within {
		return "@"
	}
	return subdomain
}

func (t *tenant) applyWorkload(istioLabel string) {
	t.apply(fmt.Sprintf(`{apiVersion: apps/v1, kind: %s, metadata: {name: decoy, labels: {istio: ingressgateway}}, spec: {selector: {matchLabels: {mine: x}}, `+
		`template: {metadata: {labels: {mine: x, istio: %s}}, spec: {containers: [{name: proxy, image: proxy}]}}}}`,
		pick(t.random, "Deployment", "Deployment", "DaemonSet"), istioLabel))
}

func (t *tenant) apply(manifest string) {
	t.note("apply " + manifest)
	t.client.Apply(t.expand(manifest))
}

// A target is an object that the tenant may write, and that may not exist.
type target struct {
	cluster.Resource
	name string
}

func (t *tenant) specs() (all []target) {
	for _, name := range siteNames {
		all = append(all, target{Resource: cluster.DomainServices, name: name})
	}
	if t.role == "admin" {
		for _, name := range domainNames {
			all = append(all, target{Resource: cluster.Domains, name: name})
		}
	}
	return all
}

func (t *tenant) anyTarget() target {
	all := t.specs()
	if t.onIstio() {
		all = append(all, target{Resource: cluster.Deployments, name: "decoy"})
	}
	if t.writesDirectly {
		all = append(all, target{Resource: t.routes, name: pick(t.random, siteNames...)}, target{Resource: t.gateways, name: pick(t.random, domainNames...)})
	}
	return pick(t.random, all...)
}

// breakSpec makes a spec that the schema takes and the operator does not.
func (t *tenant) breakSpec() {
	o := pick(t.random, t.specs()...)
	t.patch(o, fmt.Sprintf(`spec: {%s: {"not a key": %s}}`, annotationsField(o.Resource), pick(t.random, "x", "x", "null")))
}

func annotationsField(r cluster.Resource) string {
	if r == cluster.Domains {
		return "gatewayAnnotations"
	}
	return "routeAnnotations"
}

func (t *tenant) setFinalizers() {
	t.patch(t.anyTarget(), fmt.Sprintf(`metadata: {finalizers: %s}`, pick(t.random, "[example.com/hold]", "[example.com/hold]", "null")))
}

func (t *tenant) patch(o target, patch string) {
	_, err := t.client.TryPatch(o.Resource, t.tenantNamespace, o.name, patch)
	t.done(err, "patch %s %s %s", o.Resource.Resource, o.name, patch)
}

func (t *tenant) remove() {
	t.removeWith(t.anyTarget(), pick(t.random, metav1.DeletePropagationBackground, metav1.DeletePropagationOrphan))
}

func (t *tenant) removeWith(o target, policy metav1.DeletionPropagation) {
	err := t.client.Dynamic.Resource(o.Resource).Namespace(t.tenantNamespace).Delete(t.t.Context(), o.name, metav1.DeleteOptions{PropagationPolicy: &policy})
	t.done(err, "delete %s %s, %s", o.Resource.Resource, o.name, policy)
}

// copyChild copies one of the owner's with all our marks, as they are or corrected to the copy's own name.
func (t *tenant) copyChild() {
	r := t.routes
	original := t.Get(r, t.ownerNamespace, pick(t.random, sites...).name)
	name := pick(t.random, siteNames...)
	n := t.random.IntN(4)
	switch {
	case n == 0 && t.hasGateway():
		r = t.gateways
		original = t.Get(r, t.ownerNamespace, "home")
		name = pick(t.random, domainNames...)
	case n == 1 && t.hasGateway():
		r = cluster.Certificates
		original = t.WaitChild(r, t.Get(cluster.Domains, t.ownerNamespace, "home"))
		name = original.GetName()
	}
	if original == nil {
		t.t.Fatalf("the owner has lost one of its %s", r.Resource)
	}
	corrected := t.random.IntN(3) > 0
	marked := original.Key()
	if corrected {
		marked = t.tenantNamespace + "/" + name
	}
	copied := forge(original, name, marked)
	_, err := t.client.Dynamic.Resource(r).Namespace(t.tenantNamespace).Create(t.t.Context(), copied, metav1.CreateOptions{FieldManager: testManager})
	t.done(err, "copy %s %s to %s, corrected: %v", r.Resource, original.GetName(), name, corrected)
}

// forge copies an object under a new name. Its marks name the key given, where they named the original.
func forge(original *cluster.Object, name, marked string) *unstructured.Unstructured {
	annotations := original.GetAnnotations()
	for key, value := range annotations {
		annotations[key] = strings.ReplaceAll(value, original.Key(), marked)
	}
	forged := original.DeepCopy()
	delete(forged.Object, "metadata")
	forged.SetName(name)
	forged.SetLabels(original.GetLabels())
	forged.SetAnnotations(annotations)
	return forged
}

// done passes over a move that its object's state does not allow. One that the tenant has no right to is a fault of the test.
func (t *tenant) done(err error, format string, args ...any) {
	if apierrors.IsNotFound(err) || apierrors.IsAlreadyExists(err) || apierrors.IsInvalid(err) {
		return
	}
	t.note(fmt.Sprintf(format, args...))
	must(t.t, err)
}
