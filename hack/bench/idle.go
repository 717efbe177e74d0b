package main

import (
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/rest"
)

func (b *bench) idle() {
	f := b.measure(job{side: ours, layout: hosts, n: b.n}, func(r *run) {
		var (
			mu       sync.Mutex
			counting bool
		)
		requests := sample{idleWatches: 0, idleLease: 0, idleOther: 0}
		r.throughProxy(func(request *http.Request) {
			mu.Lock()
			defer mu.Unlock()
			switch {
			case !counting:
			case request.URL.Query().Get("watch") == "true":
				requests[idleWatches]++
			case strings.HasPrefix(request.URL.Path, "/apis/coordination.k8s.io/"):
				requests[idleLease]++
			default:
				requests[idleOther]++
				r.t.Logf("while idle: %s %s", request.Method, request.URL)
			}
		})
		r.backlog()
		mu.Lock()
		counting = true
		mu.Unlock()
		spent := r.cpu()
		time.Sleep(time.Minute)
		mu.Lock()
		defer mu.Unlock()
		counting = false
		for f, n := range requests {
			r.figures[f] = n
		}
		r.figures[idleCPU] = milliseconds(r.cpu() - spent)
	})
	printTable(fmt.Sprintf("Idle for a minute with %d DomainServices and `--leader-elect`", b.n), []string{"Ours"}, func() {
		verdict{}.print("Watches opened", number(f[idleWatches]))
		verdict{}.print("Requests for the Lease", number(f[idleLease]))
		count([]float64{f[idleOther]}, 0).print("Other requests", number(f[idleOther]))
		verdict{}.print("CPU (ms)", number(f[idleCPU]))
	})
}

// throughProxy shows see each of the operator's requests, which the API server's metrics mix with its own.
// The proxy adds no credentials: it passes on the operator's.
func (r *run) throughProxy(see func(*http.Request)) {
	target, err := url.Parse(r.cluster.Config.Host)
	check(r.t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0) // It would report every watch that ends.
	proxy.Transport, err = rest.TransportFor(rest.AnonymousClientConfig(r.cluster.Config))
	check(r.t, err)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		see(request)
		proxy.ServeHTTP(w, request)
	}))
	server.EnableHTTP2 = true
	server.StartTLS()
	r.t.Cleanup(server.Close)

	config := rest.CopyConfig(r.cluster.Config)
	config.Host = server.URL
	config.CAData = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	r.kubeconfig = r.cluster.WriteKubeconfig(config, namespace)
}
