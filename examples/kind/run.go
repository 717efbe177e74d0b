package example

import (
	"context"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
)

// Run installs the CRD and reconciles Tiles until ctx ends.
func Run(ctx context.Context, config *rest.Config, log logr.Logger) error {
	client, err := resources.NewClient(config)
	if err != nil {
		return err
	}
	if err := tile.Definition.Install(ctx, client, true); err != nil {
		return err
	}
	registry := resources.NewRegistry(ctx, client, resources.Options{Log: log})
	c := controller.New(registry, controller.Options{Log: log})
	if err := c.Register(tile); err != nil {
		return err
	}
	c.Run(ctx)
	return nil
}
