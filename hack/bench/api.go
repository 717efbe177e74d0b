package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"

	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/rest"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// api is a client that encodes and decodes nothing, since it shares the CPUs with what it measures.
type api struct {
	host   string
	client *http.Client
}

func newAPI(config *rest.Config) (api, error) {
	config = rest.CopyConfig(config)
	config.DisableCompression = true
	client, err := rest.HTTPClientFor(config)
	return api{host: config.Host, client: client}, err
}

func pathOf(r cluster.Resource, namespace string, below ...string) string {
	root := "/apis/" + r.Group
	if r.Group == "" {
		root = "/api"
	}
	return path.Join(root, r.Version, "namespaces", namespace, r.Resource, path.Join(below...))
}

func (a api) open(ctx context.Context, method, path, body string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, a.host+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if method == http.MethodPatch {
		request.Header.Set("Content-Type", "application/json-patch+json")
	}
	response, err := a.client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		message, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		return nil, fmt.Errorf("%s %s: %s: %s", method, path, response.Status, message)
	}
	return response.Body, nil
}

// send makes a request and drops the answer. A PATCH is a JSON patch.
func (a api) send(method, path, body string) error {
	answer, err := a.open(context.Background(), method, path, body)
	if err != nil {
		return err
	}
	defer func() { _ = answer.Close() }()
	_, err = io.Copy(io.Discard, answer)
	return err
}

func (a api) create(r cluster.Resource, namespace, manifest string) error {
	return a.send(http.MethodPost, pathOf(r, namespace), manifest)
}

// each calls f for 0 to n-1, 16 at a time, and stops at the first error.
func each(n int, f func(int) error) error {
	group, ctx := errgroup.WithContext(context.Background())
	group.SetLimit(16)
	for i := 0; i < n && ctx.Err() == nil; i++ {
		group.Go(func() error { return f(i) })
	}
	return group.Wait()
}
