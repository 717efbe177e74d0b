// Package dashboard serves the live page and its HTTP API, which openapi.yaml describes.
package dashboard

import (
	"context"
	"embed"
	"io/fs"
	"net/http"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/dashboard/access"
	"homelab.internal/homelab-operator/internal/dashboard/admin"
	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/resources"
)

// Options say which cluster the dashboard shows.
type Options struct {
	Config               *rest.Config
	Registry             *resources.Registry
	Group, ClusterDomain string
	Log                  logr.Logger
}

// Handler serves callers who bring a Kubernetes token. It starts no watch until
// someone asks. Its event streams end with ctx.
func Handler(ctx context.Context, o Options) (http.Handler, error) {
	return newServer(ctx, o, access.Kubernetes(o.Config)).handler(), nil
}

type server struct {
	done       <-chan struct{}
	log        logr.Logger
	gate       access.Gate
	admin      *admin.Admin
	doctor     *diagnosis.Doctor
	kinds      []resources.Type
	streams    *quota
	requests   *quota
	diagnosing chan struct{}
}

func newServer(ctx context.Context, o Options, gate access.Gate) *server {
	return &server{
		done:       ctx.Done(),
		log:        o.Log,
		gate:       gate,
		streams:    newQuota(maxStreamsPerAccount, maxStreams),
		requests:   newQuota(maxRequestsPerAccount, maxRequests),
		admin:      admin.New(o.Registry),
		doctor:     diagnosis.New(o.Registry, o.Group, o.ClusterDomain),
		kinds:      []resources.Type{crds.Domains(o.Group).Type, crds.DomainServices(o.Group).Type},
		diagnosing: make(chan struct{}, maxSweeps),
	}
}

//go:embed openapi.yaml page/*.html page/*.css page/*.js page/*.svg
var files embed.FS

// Trusted Types make the browser refuse any string as markup, should the page ever try.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/api/", s.api())
	// The page holds no data, and must load before anyone can sign in.
	page, _ := fs.Sub(files, "page")
	mux.Handle("/", http.FileServerFS(page))

	origins := http.NewCrossOriginProtection()
	origins.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		writeError(w, refusal(http.StatusForbidden, "cross-origin writes are refused; a proxy in front must pass the Host header on"))
	}))
	guarded := origins.Handler(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		// The first request's address may hold a token.
		header.Set("Referrer-Policy", "no-referrer")
		guarded.ServeHTTP(w, r)
	})
}
