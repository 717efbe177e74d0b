// Command peer is the rival in the benchmark: the DomainService job on controller-runtime,
// with Istio's typed client, as a careful author would write it.
package main

import (
	"fmt"
	"log/slog"
	"os"

	"github.com/go-logr/logr"
	networking "istio.io/client-go/pkg/apis/networking/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/config"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	ctrl.SetLogger(logr.FromSlogHandler(slog.NewTextHandler(os.Stderr, nil)))
	scheme := runtime.NewScheme()
	addKinds(scheme)
	if err := networking.AddToScheme(scheme); err != nil {
		return err
	}
	cluster, err := ctrl.GetConfig()
	if err != nil {
		return err
	}
	cluster.QPS = -1
	cluster.DisableCompression = true
	controlled := cache.ByObject{Label: labels.SelectorFromSet(labels.Set{controlledLabel: "true"})}
	manager, err := ctrl.NewManager(cluster, ctrl.Options{
		Scheme:     scheme,
		Metrics:    metrics.Options{BindAddress: "0"},
		Controller: config.Controller{MaxConcurrentReconciles: 16, UsePriorityQueue: new(true)},
		Cache: cache.Options{
			DefaultTransform: cache.TransformStripManagedFields(),
			ByObject: map[client.Object]cache.ByObject{
				&networking.VirtualService{}:  controlled,
				&networking.DestinationRule{}: controlled,
			},
		},
	})
	if err != nil {
		return err
	}
	ctx := ctrl.SetupSignalHandler()
	if err := (&reconciler{Client: manager.GetClient()}).watch(ctx, manager); err != nil {
		return err
	}
	return manager.Start(ctx)
}
