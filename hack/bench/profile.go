package main

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// profileBacklog is a run of its own, since a profiler would distort the figures.
func (b *bench) profileBacklog() {
	dir := b.profile
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(cluster.Root(b.t), dir) // where make was run
	}
	check(b.t, os.MkdirAll(dir, 0o755))
	b.measure(job{side: ours, layout: hosts, n: b.n}, func(r *run) {
		r.args = []string{serveMetrics, "--pprof"}
		r.settle()
		r.start()
		cpu := r.profileCPU(func() {
			server := r.fetchFrom(r.api, "/debug/pprof/profile?seconds=5") // what our writes cost the API server
			check(r.t, os.WriteFile(filepath.Join(dir, "server.pprof"), server, 0o644))
			r.awaitAllReady()
		})
		check(r.t, os.WriteFile(filepath.Join(dir, "cpu.pprof"), cpu, 0o644))
		r.settle()
		check(r.t, os.WriteFile(filepath.Join(dir, "heap.pprof"), r.fetch("/debug/pprof/heap?gc=1"), 0o644))
		r.stop()
		r.start()
		check(r.t, os.WriteFile(filepath.Join(dir, "restart.pprof"), r.profileCPU(r.settle), 0o644))
	})
	b.t.Logf("cpu.pprof, server.pprof, heap.pprof and restart.pprof are in %s", dir)
}

// profileCPU covers exactly the time that during takes. The handler wants a duration in advance, but
// it stops when the client hangs up; hanging up only the sending half leaves the answer readable.
func (r *run) profileCPU(during func()) []byte {
	connection, err := net.Dial("tcp", r.operator.Address("metrics"))
	check(r.t, err)
	defer func() { _ = connection.Close() }()
	_, err = io.WriteString(connection, "GET /debug/pprof/profile?seconds=3600 HTTP/1.0\r\n\r\n")
	check(r.t, err)
	during()
	check(r.t, connection.(*net.TCPConn).CloseWrite())
	response, err := http.ReadResponse(bufio.NewReader(connection), nil)
	check(r.t, err)
	defer func() { _ = response.Body.Close() }()
	profile, err := io.ReadAll(response.Body)
	check(r.t, err)
	if response.StatusCode != http.StatusOK {
		r.t.Fatalf("the CPU profile: %s: %s", response.Status, profile)
	}
	return profile
}
