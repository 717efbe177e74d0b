package resources_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"homelab.internal/homelab-operator/resources"
)

// siteTerms gives five terms: three of the object's own, and two that all share.
func siteTerms(o *resources.Object) []string {
	return []string{o.Name + ".home.example.com/", "DomainService " + o.String(), "homelab/home " + o.Name, "domain homelab/home", "gateway homelab/home"}
}

// readSite takes ten dependencies: six of the site's own, and four that all share.
func readSite(r *resources.Reader, index *resources.Index, site resources.Key) {
	r.Begin()
	defer r.End()
	for _, name := range []string{site.Name, site.Name + "-route", site.Name + "-rule", "domain", "gateway"} {
		_, _ = r.GetSpec(widgets, key(name))
	}
	for _, term := range siteTerms(&resources.Object{Key: site}) {
		_, _ = r.Count(index, term)
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkSites reports what the indexes and dependencies of one site cost, beside the object itself.
// The two sizes show whether that grows with the number of sites.
func BenchmarkSites(b *testing.B) {
	for _, n := range []int{1000, 10000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				measureSites(b, n)
			}
		})
	}
}

func measureSites(b *testing.B, n int) {
	s := newServer()
	s.record(change{resource: resources.CRDs.Resource, name: widgets.CRD, fields: fields("", "")})
	sites := make([]resources.Key, n)
	for i, number := range rand.New(rand.NewPCG(1, 0)).Perm(n) {
		sites[i] = key(fmt.Sprintf("site-%05d", number))
		s.record(change{resource: widgets.Resource, name: sites[i].Name, fields: fields("", "")})
	}
	s.pagesOnly = true
	registry := resources.NewRegistry(b.Context(), clientOf(b, s), resources.Options{})
	gone := make(chan struct{}, n)
	subscription := registry.Subscribe(widgets, func(e resources.Event) {
		if e.New == nil {
			gone <- struct{}{}
		}
	})
	defer subscription.Cancel()
	if err := subscription.Wait(b.Context()); err != nil {
		b.Fatal(err)
	}
	perSite := func(total float64, unit string) { b.ReportMetric(total/float64(n), unit+"/site") }

	index := &resources.Index{Type: widgets, Terms: siteTerms}
	time.Sleep(100 * time.Millisecond) // so that the reflector has let go of the list
	before := liveHeap()
	builder := registry.NewReader(func() {})
	readSite(builder, index, sites[0])
	builder.Close()
	indexed := liveHeap()
	perSite(indexed-before, "index-B")

	readers := make([]*resources.Reader, n)
	began := time.Now()
	for i, site := range sites {
		readers[i] = registry.NewReader(func() {})
		readSite(readers[i], index, site)
	}
	perSite(float64(time.Since(began)), "read-ns")
	perSite(liveHeap()-indexed, "reader-B")

	began = time.Now()
	for _, i := range rand.New(rand.NewPCG(2, 0)).Perm(n) {
		readers[i].Close()
	}
	perSite(float64(time.Since(began)), "close-ns")

	began = time.Now()
	s.do(func() {
		for _, site := range sites {
			s.record(change{resource: widgets.Resource, name: site.Name, fields: fields("", ""), deleted: true})
		}
	})
	for range n {
		<-gone
	}
	perSite(float64(time.Since(began)), "delete-ns")
}
