package main

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const (
	serveMetrics        = "--metrics-address=127.0.0.1:0"
	bystanderNamespaces = 10
)

func (b *bench) bystanders() {
	f := b.measure(job{side: ours, layout: hosts, n: b.n}, func(r *run) {
		r.args = []string{serveMetrics}
		r.addPortLookup()
		r.backlog()
		restart := func(reconciles, peak, private figure) {
			r.stop()
			r.start()
			r.operator.WaitRunning()
			r.settle()
			r.figures[reconciles] = r.reconciles()
			r.figures[peak] = r.peak()
			r.figures[private] = r.memory("RssAnon")
		}
		restart(aloneReconciles, alonePeak, alonePrivate)
		spent := r.cpu()
		r.addBystanders(tenfold * b.n)
		r.settle()
		r.figures[arrivalPeak] = r.peak()
		r.figures[arrivalCPU] = (r.cpu() - spent).Seconds()
		r.figures[arrivalReconciles] = r.reconciles() - r.figures[aloneReconciles]
		restart(crowdedReconciles, crowdedPeak, crowdedPrivate)
	})
	title := fmt.Sprintf("%d DomainServices, and %d each of others' Deployments, Services, Secrets and VirtualServices", b.n, tenfold*b.n)
	printTable(title, []string{"Without", "With"}, func() {
		memory := func(label string, with figure) {
			atMost(f[with]/f[alonePeak], 1.2, "without").print(label, number(f[alonePeak]), number(f[with]))
		}
		count([]float64{f[arrivalReconciles]}, 0).print("Reconciles while they are created", "", number(f[arrivalReconciles]))
		verdict{}.print("CPU while they are created (s)", "", number(f[arrivalCPU]))
		memory("Peak memory while they are created (MiB)", arrivalPeak)
		verdict{}.print("Reconciles in a restart", number(f[aloneReconciles]), number(f[crowdedReconciles]))
		memory("Peak memory in a restart (MiB)", crowdedPeak)
		verdict{}.print("Then at rest, without the binary's own pages (MiB)", number(f[alonePrivate]), number(f[crowdedPrivate]))
	})
}

// addPortLookup makes one service name its port. Without that, the operator would not look at Services at all.
func (r *run) addPortLookup() {
	r.cluster.Service(namespace, serviceName(0), 80)
	check(r.t, r.api.send(http.MethodPatch, pathOf(cluster.DomainServices, namespace, serviceName(0)),
		`[{"op":"replace","path":"/spec/destination/port","value":{"name":"http"}}]`))
}

// addBystanders spreads n objects of each kind over several namespaces, that of our services among them.
func (r *run) addBystanders(n int) {
	namespaces := []string{namespace}
	for len(namespaces) < bystanderNamespaces {
		namespaces = append(namespaces, r.cluster.NewNamespace())
	}
	check(r.t, each(n, func(i int) error {
		name := fmt.Sprintf("other%05d", i)
		labels := fmt.Sprintf(`{"app":%q}`, name)
		metadata := fmt.Sprintf(`{"name":%q,"labels":%s}`, name, labels)
		for kind, manifest := range map[cluster.Resource]string{
			cluster.Deployments: fmt.Sprintf(`{"metadata":%s,"spec":{"selector":{"matchLabels":%[2]s},`+
				`"template":{"metadata":{"labels":%[2]s},"spec":{"containers":[{"name":"app","image":"app"}]}}}}`, metadata, labels),
			// Headless, so that the size of the cluster's address range sets no limit.
			cluster.Services: fmt.Sprintf(`{"metadata":%s,"spec":{"clusterIP":"None","selector":%s,`+
				`"ports":[{"name":"http","port":80}]}}`, metadata, labels),
			cluster.Secrets:         fmt.Sprintf(`{"metadata":%s,"stringData":{"filler":%q}}`, metadata, strings.Repeat("x", 1024)),
			cluster.VirtualServices: routeManifest(metadata, name),
		} {
			if err := r.api.create(kind, namespaces[i%len(namespaces)], manifest); err != nil {
				return err
			}
		}
		return nil
	}))
}

// fetch reads a page from the operator's metrics address.
func (r *run) fetch(path string) []byte {
	own := api{host: "http://" + r.operator.Address("metrics"), client: http.DefaultClient}
	return r.fetchFrom(own, path)
}

func (r *run) fetchFrom(server api, path string) []byte {
	body, err := server.open(r.t.Context(), http.MethodGet, path, "")
	check(r.t, err)
	defer func() { _ = body.Close() }()
	page, err := io.ReadAll(body)
	check(r.t, err)
	return page
}

func (r *run) reconciles() (total float64) {
	const metric = "homelab_operator_reconcile_total"
	for _, count := range series(string(r.fetch("/metrics")), metric) {
		total += count
	}
	if total < float64(r.created) {
		r.t.Fatalf("%s is %v, with %d services", metric, total, r.created)
	}
	return total
}
