package compat

import (
	"cmp"
	"errors"
	"net/http"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// noCommand stands for the operator itself where a command's name would be.
const noCommand = "operator"

var (
	commandInHelp = regexp.MustCompile(`(?m)^  homelab-operator ([a-z]+) `)
	flagInHelp    = regexp.MustCompile(`(?m)^  (?:(-\w),|   ) (--[\w-]+)( \S+)?  .*?(?: \(default ([^)]+)\))?$`)
)

func TestCommandsKeepTheirFlags(t *testing.T) {
	t.Parallel()
	expectKept(t, "flags.txt", flagFacts(t))
}

func flagFacts(t *testing.T) (facts []string) {
	t.Helper()
	helps := map[string]string{noCommand: runOperator(t, "--help")}
	for _, match := range commandInHelp.FindAllStringSubmatch(helps[noCommand], -1) {
		helps[match[1]] = runOperator(t, match[1], "--help")
	}
	for command, help := range helps {
		facts = append(facts, command+": a command")
		for _, match := range flagInHelp.FindAllStringSubmatch(help, -1) {
			subject := command + " " + match[2] + ": "
			facts = append(facts, subject+"defaults to "+cmp.Or(match[4], "nothing"))
			if shorthand := match[1]; shorthand != "" {
				facts = append(facts, subject+"also "+shorthand)
			}
			if placeholder := match[3]; placeholder == "" {
				facts = append(facts, subject+"needs no value")
			}
		}
	}
	return facts
}

// Every command is run with all of its flags, at values other than the defaults.
func TestFlagsWork(t *testing.T) {
	t.Parallel()
	c := cluster.Start(t, cluster.Options{CRDs: []cluster.CRDSet{cluster.Istio, cluster.CertManager}, NoAudit: true})
	c.IstioGateway("home", "gateway", "ingressgateway")
	c.IssueCertificates()

	var passed []string
	commandLine := func(command string, flags ...string) []string {
		passed = append(passed, command)
		for _, flag := range flags {
			name, _, _ := strings.Cut(flag, "=")
			passed = append(passed, command+" "+name)
		}
		if command == noCommand {
			return flags
		}
		return append([]string{command}, flags...)
	}
	expect := func(text, want string) {
		t.Helper()
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
	// Without both --kubeconfig and --context, no command finds the cluster.
	kubeconfig := strings.Replace(readFile(t, c.Kubeconfig), "current-context: local", "", 1)
	naming := []string{"--api-group=example.org", "--cluster-domain=k8s.example"}
	common := append([]string{"--kubeconfig=" + c.WriteFile("kubeconfig", []byte(kubeconfig)), "--context=local"}, naming...)
	start := func(args []string) *cluster.Process {
		cmd := exec.Command(cluster.OperatorBinary(t), args...)
		cmd.Env = append(cmd.Environ(), "KUBECONFIG="+c.WriteFile("empty", nil))
		return c.Run(cmd)
	}

	probing := []string{
		"--gateway-address=127.0.0.1:" + strconv.Itoa(cluster.FreePort(t)),
		"--dns-server=" + cluster.StartDNS(t).Address(),
		"--ca-file=" + c.WriteFile("ca.pem", cluster.NewCA(t, "ca").PEM),
	}

	operator := start(commandLine(noCommand, slices.Concat(common, probing, []string{
		"--install-crds", "--replace-crds=false", "--workers=2", "--watch-namespaces=home", "--selector=team=a", "--leader-elect",
		"--metrics-address=" + anyPort, "--pprof", "--dashboard-address=" + anyPort, "--dashboard-probe", "--log-level=debug", "--log-format=json",
	})...))
	operator.WaitLog(`"msg":"running"`)
	c.WaitServed("domains.example.org")
	c.WaitServed("domainservices.example.org")
	c.Namespace("away")
	c.Apply(`
{apiVersion: example.org/v1, kind: Domain, metadata: {namespace: away, name: unwatched, labels: {team: a}}, spec: {hostname: a.example.com, issuer: ca}}
---
{apiVersion: example.org/v1, kind: Domain, metadata: {namespace: home, name: unselected}, spec: {hostname: b.example.com, issuer: ca}}`)
	const site = `
apiVersion: example.org/v1
kind: Domain
metadata: {name: home, labels: {team: a}}
spec: {hostname: home.example.com, issuer: ca}
---
apiVersion: example.org/v1
kind: DomainService
metadata: {name: photos, labels: {team: a}}
spec: {domain: home, subdomain: photos, destination: {host: photos, port: {number: 80}}}`
	c.In("home").Apply(site)
	domains := cluster.Resource{Group: "example.org", Version: "v1", Resource: "domains"}
	c.WaitReady(domains, "home", "home")
	c.WaitField(cluster.VirtualServices, "home", "photos", "spec.http.0.route.0.destination.host", "photos.home.svc.k8s.example")
	for _, o := range c.List(domains, "") {
		if o.GetName() != "home" && len(o.Conditions()) > 0 {
			t.Errorf("%s is out of scope, and was reconciled", o.Key())
		}
	}
	if leases := c.List(cluster.Leases, "default"); len(leases) != 1 {
		t.Errorf("%d Leases, want 1", len(leases))
	}
	address := func(what string) string {
		return "http://" + operator.WaitLog(`"what":"` + what + `","address":"([^"]+)"`)[1]
	}
	expect(get(t, address("metrics")+"/debug/pprof/", ""), "goroutine")
	expect(get(t, address("dashboard")+"/api/v1/session", c.Config.BearerToken), "example.org")

	// The Domain "home" is Ready, but its gateway has no Pod, so the exit code says nothing about the flags.
	status := func(flags ...string) string {
		p := start(commandLine("status", slices.Concat(common, flags)...))
		p.Wait()
		return p.Logs()
	}
	expect(status("--namespace=home", "--output=json"), `"https://photos.home.example.com"`)
	expect(status("--all-namespaces"), "unwatched")
	const ingress = `{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: wiki}, spec: {ingressClassName: nginx, rules: [
		{host: wiki.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: wiki, port: {number: 80}}}}]}}]}}`
	c.In("away").Apply(ingress)
	expect(status("--namespace=away", "--all-routes"), "wiki.example.com")
	expect(status(append(probing, "--namespace=home", "--probe", "--output=json")...), `"DNS"`)

	imported := start(commandLine("import", slices.Concat(common, []string{"--namespace=away", "--gateway=nginx=edge", "--adopt"})...))
	imported.Wait()
	expect(imported.Logs(), "gatewayClass: edge")
	expect(runOperator(t, commandLine("import", "--filename="+c.WriteFile("ingress.yaml", []byte(ingress)), "--gateway=nginx=edge")...), "subdomain: wiki")

	port := cluster.FreePort(t)
	listen := "127.0.0.1:" + strconv.Itoa(port)
	dashboard := start(commandLine("dashboard", slices.Concat(common, probing, []string{"--listen=" + listen, "--namespace=away", "--probe"})...))
	token := dashboard.WaitLog(`token=(\w+)\s`)[1]
	dashboard.Await(func() error {
		reply := send(t, http.MethodGet, "http://"+listen+"/api/v1/domains", token, "")
		if !strings.Contains(reply.body, "unwatched") || strings.Contains(reply.body, "unselected") {
			return errors.New("want only the Domains of the namespace away, have " + reply.body)
		}
		return nil
	})

	file := c.WriteFile("site.yaml", []byte(strings.Replace(site, "host: photos", `host: "${APP}"`, 1)))
	expect(runOperator(t, commandLine("render", append(naming, "--filename="+file, "--namespace=lab", "--var=APP=photos")...)...), "photos.lab.svc.k8s.example")
	expect(runOperator(t, commandLine("crds", "--api-group=example.org")...), "domains.example.org")
	expect(runOperator(t, commandLine("version")...), "homelab-operator ")

	forEachRelease(t, func(t *testing.T, r release) {
		for _, fact := range r.facts(t, "flags.txt") {
			subject, _, _ := strings.Cut(fact, ":")
			if !slices.Contains(passed, subject) {
				t.Errorf("this test does not try %s", subject)
			}
		}
	})
}
