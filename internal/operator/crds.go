package operator

import (
	"context"
	"fmt"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

// reinstallPause is the wait after an attempt to install a deleted CRD has failed.
const reinstallPause = 30 * time.Second

// keepCRDs installs the CRDs if the options say so, and then follows them until ctx ends.
func keepCRDs(ctx context.Context, registry *resources.Registry, o Options, kinds ...crds.Definition) error {
	for _, kind := range kinds {
		k := crdKeeper{kind: kind, registry: registry, options: o, log: o.Log.WithValues("crd", kind.Type.String())}
		if o.InstallCRDs {
			if err := k.install(ctx); err != nil {
				return err
			}
		}
		go k.follow(ctx)
	}
	return nil
}

type crdKeeper struct {
	kind     crds.Definition
	registry *resources.Registry
	options  Options
	log      logr.Logger
}

func (k crdKeeper) install(ctx context.Context) error {
	err := k.kind.Install(ctx, k.registry.Client(), k.options.ReplaceCRDs)
	switch {
	case err == nil, ctx.Err() != nil:
		return nil
	case apierrors.IsForbidden(err):
		return fmt.Errorf("--install-crds is forbidden: grant this account create, get and update on the CRD %s, or drop the flag and apply the output of `homelab-operator crds`", k.kind.Type)
	}
	return fmt.Errorf("cannot install the CRD %s: %w", k.kind.Type, err)
}

// follow logs each deletion of the CRD, and under --install-crds installs it again.
func (k crdKeeper) follow(ctx context.Context) {
	key := resources.Key{Name: k.kind.Type.String()}
	deleted := make(chan struct{}, 1)
	notify := func() {
		select {
		case deleted <- struct{}{}:
		default:
		}
	}
	subscription := k.registry.Subscribe(resources.CRDs, func(e resources.Event) {
		if e.New == nil && e.Old.Key == key {
			notify()
		}
	})
	defer subscription.Cancel()
	// A deletion between our install and the watch's first list gives no event.
	crd, err := k.registry.Get(ctx, resources.CRDs, key)
	if k.options.InstallCRDs && err == nil && crd == nil {
		notify()
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-deleted:
		}
		if k.options.InstallCRDs {
			k.log.Info("the CRD was deleted, with all its objects; installing it again")
			k.reinstall(ctx)
		} else {
			k.log.Info("the CRD was deleted, with all its objects; start with --install-crds, or apply the output of `homelab-operator crds`")
		}
	}
}

func (k crdKeeper) reinstall(ctx context.Context) {
	for {
		err := k.install(ctx)
		if err == nil {
			return
		}
		k.log.Error(err, "cannot install the CRD again; will keep trying")
		select {
		case <-ctx.Done():
		case <-time.After(reinstallPause):
		}
	}
}
