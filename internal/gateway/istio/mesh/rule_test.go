package mesh

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
	"homelab.internal/homelab-operator/internal/manifest/manifesttest"
)

const host = "app.apps.svc.cluster.local"

// The rule of the site under test, apps/photos, is made at second 20.
const (
	older = 10
	now   = 20
	newer = 30
)

func manifest(key string, second int, metadata, spec string) string {
	namespace, name, _ := strings.Cut(key, "/")
	return fmt.Sprintf(`{kind: DestinationRule, metadata: {namespace: %s, name: %s, creationTimestamp: "2026-01-01T00:00:%02dZ", %s}, spec: %s}`,
		namespace, name, second, metadata, spec)
}

func byHand(key string, second int, fields string) string {
	return manifest(key, second, "", "{"+fields+"}")
}

const (
	labelled = `labels: {example.org/controlled: "true"}, `
	owned    = `ownerReferences: [{apiVersion: example.org/v1, kind: DomainService, name: any}], `
)

func ofSite(key string, second int, fields string) string {
	return manifest(key, second, labelled+owned, "{host: "+host+", "+fields+"}")
}

type ruleCase struct {
	// destination is in addition to host: app, with port 80.
	destination string
	cluster     []string
	noGateway   bool
	// spec has pieces of the rule as JSON, with ' for ". Without any, there must be no rule.
	spec []string
	// reason is the step's. says is a piece of its message, which must be empty if says is.
	reason, says string
}

func (c ruleCase) run(t *testing.T) {
	gateways := []string{"edge"}
	if c.noGateway {
		gateways = nil
	}
	granted := gatewaytest.Route(t, gatewaytest.Domain(t, ""), "host: app, "+c.destination)
	backend, err := New("example.org", "cluster.local").Resolve(gatewaytest.Cache(t, c.cluster...), granted.Site, granted.Rules[0].Backend, gateways)
	if err != nil {
		t.Fatal(err)
	}
	part := backend.From(labels.Set{"istio": "edge"}).Rule("step")[0]
	body, err := json.Marshal(part.Child.Body)
	if err != nil {
		t.Fatal(err)
	}
	if part.Absent != (c.spec == nil) {
		t.Fatalf("got the rule %s, want %v", body, c.spec)
	}
	for _, piece := range c.spec {
		if !strings.Contains(string(body), strings.ReplaceAll(piece, "'", `"`)) {
			t.Errorf("want %s in %s", piece, body)
		}
	}

	live := manifesttest.Object(t, ofSite("apps/photos", now, ""))
	live.Body = string(body)
	reason := ""
	message := part.Note
	if problem := conditions.ProblemOf(part.Judge(live)); problem != nil {
		reason = problem.Reason
		message = problem.Message
	}
	if reason != c.reason || !strings.Contains(message, c.says) || c.says == "" && message != "" {
		t.Errorf("got %q: %q, want %q: %q", reason, message, c.reason, c.says)
	}
}

func TestAnEmptyRuleGivesWay(t *testing.T) {
	empty := []string{`{'spec':{'host':'` + host + `'}}`}
	meshWide := byHand("istio-system/default", older, `host: "*.local", trafficPolicy: {tls: {mode: ISTIO_MUTUAL}}`)
	edited := func(applied string) string {
		record := fmt.Sprintf(`annotations: {example.org/applied: '{"spec":{"host":%q%s}}'}`, host, applied)
		return manifest("apps/photos", now, labelled+owned+record, `{host: app, trafficPolicy: {loadBalancer: {simple: RANDOM}}}`)
	}
	for name, c := range map[string]ruleCase{
		"alone":                              {spec: empty},
		"not to its own":                     {cluster: []string{ofSite("apps/photos", now, "trafficPolicy: {tls: {mode: SIMPLE}}")}, spec: empty},
		"to a mesh-wide rule":                {cluster: []string{meshWide, ofSite("apps/photos", now, "")}, says: "istio-system/default"},
		"to a short name":                    {cluster: []string{byHand("apps/own", newer, "host: app")}, says: "apps/own"},
		"to any host":                        {cluster: []string{byHand("far/all", newer, `host: "*"`)}, says: "far/all"},
		"not to other hosts":                 {cluster: []string{byHand("far/own", older, "host: app"), byHand("apps/web", older, `host: "*.com"`)}, spec: empty},
		"to a site with tls":                 {cluster: []string{ofSite("apps/admin", newer, "trafficPolicy: {portLevelSettings: []}")}, says: "apps/admin"},
		"not to an empty sibling":            {cluster: []string{ofSite("apps/admin", older, "")}, spec: empty},
		"nor another operator's":             {cluster: []string{manifest("apps/admin", older, owned, "{host: app}")}, spec: empty},
		"nor one restored without its owner": {cluster: []string{manifest("apps/admin", older, labelled, "{host: app}")}, spec: empty},
		"nor one yet to be adopted":          {cluster: []string{manifest("apps/admin", older, labelled, "{host: app, trafficPolicy: {tls: {mode: DISABLE}}}")}, spec: empty},
		"not with someone's setting":         {cluster: []string{meshWide, edited("")}, spec: empty, says: "stays for what was added"},
		"but with its earlier one":           {cluster: []string{meshWide, edited(`,"trafficPolicy":{"loadBalancer":{"simple":"RANDOM"}}`)}, says: "gives way"},
	} {
		t.Run(name, c.run)
	}
}

func TestTLSSettings(t *testing.T) {
	tls := func(fields string) []string {
		return []string{`'exportTo':['edge']`, `'trafficPolicy':{'portLevelSettings':[{'port':{'number':80},'tls':{` + fields + `}}]}`}
	}
	const (
		address = "external: true, host: 192.0.2.1, "
		ca      = `'credentialName':'configmap://apps/ca',`
	)
	for name, c := range map[string]ruleCase{
		"Disable":               {destination: "tls: Disable", spec: tls(`'mode':'DISABLE'`)},
		"SkipVerify":            {destination: "tls: SkipVerify", spec: tls(`'insecureSkipVerify':true,'mode':'SIMPLE','sni':'` + host + `'`)},
		"SkipVerify, address":   {destination: address + "tls: SkipVerify", spec: tls(`'insecureSkipVerify':true,'mode':'SIMPLE'`)},
		"Verify":                {destination: "tls: Verify", spec: tls(`'mode':'SIMPLE','sni':'` + host + `','subjectAltNames':['` + host + `']`), says: "No public CA"},
		"a CA":                  {destination: "tls: Verify, caConfigMap: ca", spec: tls(ca + `'mode':'SIMPLE','sni':'` + host + `','subjectAltNames':['` + host + `']`)},
		"a name":                {destination: "tls: Verify, serverName: a.test", spec: tls(`'mode':'SIMPLE','sni':'a.test','subjectAltNames':['a.test']`)},
		"a DNS name":            {destination: "external: true, host: nas.lan, tls: Verify", spec: tls(`'mode':'SIMPLE','sni':'nas.lan','subjectAltNames':['nas.lan']`)},
		"an address with both":  {destination: address + "tls: Verify, caConfigMap: ca, serverName: a.test", spec: tls(ca + `'mode':'SIMPLE','sni':'a.test','subjectAltNames':['a.test']`)},
		"before any gateway":    {destination: "tls: Disable", noGateway: true, reason: conditions.Pending, says: "not been found"},
		"with the gateway away": {destination: "tls: Disable", noGateway: true, cluster: []string{ofSite("apps/photos", now, "exportTo: [edge], trafficPolicy: {}")}, spec: tls(`'mode':'DISABLE'`)},
	} {
		t.Run(name, c.run)
	}
}

func TestATLSSettingAmongOtherRules(t *testing.T) {
	const (
		unsupported = conditions.Unsupported
		skip        = `tls: {mode: SIMPLE, insecureSkipVerify: true}`
		mutual      = `host: "*.local", trafficPolicy: {tls: {mode: ISTIO_MUTUAL}}`
	)
	released := ofSite("apps/photos", now, "trafficPolicy: {tls: {mode: SIMPLE, insecureSkipVerify: true, sni: "+host+"}}")
	sibling := func(second int, exportTo string, ports ...int) string {
		var list []string
		for _, number := range ports {
			list = append(list, fmt.Sprintf("{port: {number: %d}, tls: {mode: DISABLE}}", number))
		}
		return ofSite("apps/admin", second, "exportTo: ["+exportTo+"], trafficPolicy: {portLevelSettings: ["+strings.Join(list, ", ")+"]}")
	}
	for name, c := range map[string]ruleCase{
		"over a mesh-wide rule":     {cluster: []string{byHand("istio-system/all", older, mutual)}, says: "istio-system/all also matches"},
		"under the gateway's own":   {cluster: []string{byHand("edge/all", newer, mutual)}, reason: unsupported, says: "uses DestinationRule edge/all"},
		"which is not for it":       {cluster: []string{byHand("edge/all", older, mutual+", exportTo: [far]")}},
		"which selects its pods":    {cluster: []string{byHand("edge/all", older, mutual+", workloadSelector: {matchLabels: {istio: edge}}")}, reason: unsupported, says: "uses DestinationRule edge/all"},
		"which selects other pods":  {cluster: []string{byHand("edge/all", older, mutual+", workloadSelector: {matchLabels: {a: b}}")}, reason: unsupported, says: "has a workloadSelector"},
		"which agrees":              {cluster: []string{byHand("edge/all", older, `host: "*", trafficPolicy: {`+skip+`}`)}, says: "edge/all also matches"},
		"but not on that port":      {cluster: []string{byHand("edge/all", older, `host: "*", trafficPolicy: {`+skip+`, portLevelSettings: [{port: {number: 80}}]}`)}, reason: unsupported, says: "port 80"},
		"under a newer public rule": {cluster: []string{byHand("apps/own", newer, "host: app")}, reason: unsupported, says: "apps/own"},
		"a released rule":           {cluster: []string{released}},
		"that Istio merges with it": {cluster: []string{released, byHand("apps/own", newer, "host: app")}, spec: []string{`'trafficPolicy':{'tls'`}, says: "merged it with DestinationRule apps/own"},
		"in which it has no effect": {cluster: []string{released, byHand("apps/own", older, "host: app, trafficPolicy: {}")}, says: "apps/own also matches"},
		"under an empty sibling":    {cluster: []string{ofSite("apps/admin", newer, "")}, reason: conditions.Pending, says: "apps/admin has yet to give way"},
		"a sibling on this port":    {cluster: []string{sibling(older, "edge", 80)}, reason: unsupported, says: "apps/admin"},
		"a sibling on another port": {cluster: []string{sibling(newer, "lan, gone", 81, 82)}, spec: []string{`'exportTo':['edge','lan']`, `}},{'port':{'number':81},'tls':{'mode':'DISABLE'}}]`}},
		"which has yet to add ours": {cluster: []string{sibling(older, "edge", 81)}, reason: conditions.Pending, says: "apps/admin"},
		"which has no room for it":  {cluster: []string{sibling(older, "edge", make([]int, maxPorts)...)}, reason: unsupported, says: "apps/admin"},
		"in a third namespace":      {destination: "host: app.far.svc, tls: SkipVerify", reason: unsupported, says: "move this DomainService to far"},
		"under one with another CA": {destination: "tls: Verify, caConfigMap: ca", cluster: []string{byHand("edge/all", older, `host: "*", trafficPolicy: {tls: {mode: SIMPLE}}`)}, reason: unsupported, says: "edge/all"},
		"or with another name":      {destination: "tls: Verify, serverName: a.test", cluster: []string{byHand("edge/all", older, `host: "*", trafficPolicy: {tls: {mode: SIMPLE}}`)}, reason: unsupported, says: "edge/all"},
	} {
		if c.destination == "" {
			c.destination = "tls: SkipVerify"
		}
		if c.spec == nil {
			c.spec = []string{"portLevelSettings"}
		}
		t.Run(name, c.run)
	}
}

func TestARuleHasThePortsOfTheOldestSiblingsOnly(t *testing.T) {
	c := ruleCase{destination: "tls: Disable", spec: []string{fmt.Sprintf(`{'number':%d},'tls':{'mode':'DISABLE'}}]`, maxPorts-1)}}
	for number := 1; number <= 2*maxPorts; number++ {
		fields := fmt.Sprintf("exportTo: [edge], trafficPolicy: {portLevelSettings: [{port: {number: %d}, tls: {mode: DISABLE}}]}", number)
		c.cluster = append(c.cluster, ofSite(fmt.Sprint("apps/site-", number), now+number, fields))
	}
	c.run(t)
}
