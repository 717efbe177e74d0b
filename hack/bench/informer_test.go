package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"homelab.internal/homelab-operator/resources"
)

const informerObjects = 10000

// An informerStart runs an informer on VirtualServices until ctx ends, and calls heard for each addition and update.
type informerStart func(ctx context.Context, config *rest.Config, heard func()) error

// BenchmarkInformer compares our watcher with client-go's dynamic informer, both dropping managed fields.
// Each gets the same bytes from memory, so no server or network is measured.
func BenchmarkInformer(b *testing.B) {
	b.Run("ours", func(b *testing.B) { measureInformer(b, startOurWatcher) })
	b.Run("dynamic", func(b *testing.B) { measureInformer(b, startDynamicInformer) })
}

func startOurWatcher(ctx context.Context, config *rest.Config, heard func()) error {
	client, err := resources.NewClient(config)
	if err != nil {
		return err
	}
	of := resources.Type{Group: "networking.istio.io", Version: "v1", Resource: "virtualservices", Kind: "VirtualService"}
	resources.NewRegistry(ctx, client, resources.Options{}).Subscribe(of, func(resources.Event) { heard() })
	return nil
}

func startDynamicInformer(ctx context.Context, config *rest.Config, heard func()) error {
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return err
	}
	of := schema.GroupVersionResource{Group: "networking.istio.io", Version: "v1", Resource: "virtualservices"}
	informer := dynamicinformer.NewFilteredDynamicInformer(client, of, "", 0, cache.Indexers{}, nil).Informer()
	err = informer.SetTransform(func(o any) (any, error) {
		o.(*unstructured.Unstructured).SetManagedFields(nil)
		return o, nil
	})
	if err != nil {
		return err
	}
	_, err = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(any) { heard() },
		UpdateFunc: func(_, _ any) { heard() },
	})
	if err != nil {
		return err
	}
	go informer.RunWithContext(ctx)
	return nil
}

func measureInformer(b *testing.B, start informerStart) {
	const endOfList = `{"type":"BOOKMARK","object":{"apiVersion":"networking.istio.io/v1","kind":"VirtualService",` +
		`"metadata":{"resourceVersion":"%d","annotations":{"k8s.io/initial-events-end":"true"}}}}` + "\n"
	list := fmt.Appendf(virtualServiceEvents("ADDED", 1), endOfList, 2*informerObjects)
	updates := virtualServiceEvents("MODIFIED", 3)

	var heap int64
	var cpu time.Duration
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		body, server := io.Pipe()
		var pending sync.WaitGroup
		send := func(events []byte) {
			pending.Add(informerObjects)
			if _, err := server.Write(events); err != nil {
				b.Fatal(err)
			}
			pending.Wait()
		}

		heap -= liveHeap()
		if err := start(ctx, &rest.Config{Host: "http://server.invalid", Transport: watchAnswer{body}}, pending.Done); err != nil {
			b.Fatal(err)
		}
		send(list)
		cpu -= ownCPUTime(b)
		send(updates)
		cpu += ownCPUTime(b)
		heap += liveHeap()

		cancel()
		time.Sleep(100 * time.Millisecond) // so that its cache is garbage before the next round
	}
	runtime.KeepAlive(list)
	runtime.KeepAlive(updates)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(heap)/float64(b.N*informerObjects), "B/object")
	b.ReportMetric(float64(cpu.Microseconds())/float64(b.N*informerObjects), "CPU-µs/event")
}

// watchAnswer answers a request with an open watch.
type watchAnswer struct{ body io.ReadCloser }

func (w watchAnswer) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{"Content-Type": {"application/json"}}, Body: w.body}, nil
}

// virtualServiceEvents returns one event for each object, at that generation.
func virtualServiceEvents(eventType string, generation int) []byte {
	const event = `{"type":%[1]q,"object":{"apiVersion":"networking.istio.io/v1","kind":"VirtualService","metadata":{` +
		`"creationTimestamp":"2026-01-01T00:00:00Z","generation":%[3]d,"labels":{"app.kubernetes.io/managed-by":"homelab-operator"},` +
		`"managedFields":[{"apiVersion":"networking.istio.io/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{` +
		`"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}},"f:ownerReferences":{".":{},"k:{\"uid\":\"11111111-0000-4000-8000-%012[2]d\"}":{}}},` +
		`"f:spec":{".":{},"f:gateways":{},"f:hosts":{},"f:http":{}}},"manager":"homelab-operator","operation":"Update","time":"2026-01-01T00:00:00Z"}],` +
		`"name":"site-%[2]d","namespace":"apps","ownerReferences":[{"apiVersion":"homelab.internal/v1","controller":true,` +
		`"kind":"DomainService","name":"site-%[2]d","uid":"11111111-0000-4000-8000-%012[2]d"}],` +
		`"resourceVersion":"%[4]d","uid":"22222222-0000-4000-8000-%012[2]d"},` +
		`"spec":{"gateways":["homelab/home"],"hosts":["site-%[2]d.home.example.com"],"http":[{"match":[{"uri":{"prefix":"/"}}],` +
		`"route":[{"destination":{"host":"site-%[2]d.apps.svc.cluster.local","port":{"number":808%[3]d}}}]}]}}}` + "\n"
	var events bytes.Buffer
	for i := range informerObjects {
		fmt.Fprintf(&events, event, eventType, i, generation, generation*informerObjects+i)
	}
	return events.Bytes()
}

func liveHeap() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// ownCPUTime is what the process has used, on all threads, so it includes garbage collection.
func ownCPUTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
