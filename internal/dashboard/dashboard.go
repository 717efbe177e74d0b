// Package dashboard serves the live page and its HTTP API.
package dashboard

import (
	"context"
	"io"
	"net/http"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/resources"
)

// Options say which cluster the dashboard shows.
type Options struct {
	Config               *rest.Config
	Registry             *resources.Registry
	Group, ClusterDomain string
	Log                  logr.Logger
}

// Handler serves callers who bring a Kubernetes token.
func Handler(ctx context.Context, o Options) (http.Handler, error) {
	return http.NotFoundHandler(), nil
}

// Command runs `homelab-operator dashboard`.
func Command(ctx context.Context, args []string, stdout io.Writer) error {
	return nil
}
