package resources

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/transport"
)

// FieldManager is the name under which a Client writes.
const FieldManager = "homelab-operator"

// Client reads and writes objects of any Type on the API server, past the cache.
// Its errors name the operation and wrap the server's: see k8s.io/apimachinery/pkg/api/errors.
type Client struct {
	rest, watches *rest.RESTClient
	timeout       time.Duration
}

// NewClient returns a client that leaves throttling to the server's priority and
// fairness. A request, watches aside, may take config.Timeout, or 30 seconds.
func NewClient(config *rest.Config) (*Client, error) {
	timeout := cmp.Or(config.Timeout, 30*time.Second)
	config = dynamic.ConfigFor(config)
	config.Timeout = 0
	config.QPS = -1
	config.DisableCompression = true
	config.AcceptContentTypes = "application/json"
	config.WarningHandler = rest.NoWarnings{}
	if file := config.BearerTokenFile; file != "" {
		// Read a rotated token on the first 401, not up to a minute later.
		config.BearerToken = ""
		config.BearerTokenFile = ""
		config.Wrap(transport.ResettableTokenSourceWrapTransport(transport.NewCachedFileTokenSource(file)))
	}
	watches, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, err
	}
	// Watches share one HTTP/2 connection, whose pings notice when it dies. For
	// short requests, HTTP/1.1 takes fewer system calls and less CPU at both ends.
	if config.Transport == nil {
		config.NextProtos = []string{"http/1.1"}
	}
	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, err
	}
	return &Client{rest: client, watches: watches, timeout: timeout}, nil
}

// Raw returns the object's whole manifest, managed fields included.
func (c *Client) Raw(ctx context.Context, t Type, key Key) ([]byte, error) {
	var manifest jsontext.Value
	err := c.do(ctx, "get", t, key, read(c.rest, t, key.Namespace).Name(key.Name), &manifest)
	return manifest, err
}

// Get returns the object.
func (c *Client) Get(ctx context.Context, t Type, key Key) (*Object, error) {
	return c.object(ctx, "get", t, key, read(c.rest, t, key.Namespace).Name(key.Name))
}

// Create makes the object from a JSON manifest.
func (c *Client) Create(ctx context.Context, t Type, key Key, manifest []byte) (*Object, error) {
	return c.object(ctx, "create", t, key, c.write(http.MethodPost, t, key, "application/json", manifest))
}

// Update replaces the object with a JSON manifest.
func (c *Client) Update(ctx context.Context, t Type, key Key, manifest []byte) (*Object, error) {
	return c.object(ctx, "update", t, key, c.write(http.MethodPut, t, key, "application/json", manifest).Name(key.Name))
}

// Patch patches the object or a subresource of it.
func (c *Client) Patch(ctx context.Context, t Type, key Key, how types.PatchType, patch []byte, subresource ...string) (*Object, error) {
	request := c.write(http.MethodPatch, t, key, string(how), patch).Name(key.Name).SubResource(subresource...)
	return c.object(ctx, "patch", t, key, request)
}

// ApplyOptions adjusts Apply and Merge.
type ApplyOptions struct {
	// Manager is the field manager; empty means FieldManager.
	Manager string
	// Force takes fields over from other managers.
	Force  bool
	DryRun bool
}

// Apply writes a JSON or YAML manifest by server-side apply.
func (c *Client) Apply(ctx context.Context, t Type, key Key, manifest []byte, o ApplyOptions) (*Object, error) {
	return c.edit(ctx, "apply", types.ApplyYAMLPatchType, t, key, manifest, o)
}

// Merge writes a JSON merge patch, which unlike Apply can remove what another manager set.
func (c *Client) Merge(ctx context.Context, t Type, key Key, patch []byte, o ApplyOptions) (*Object, error) {
	return c.edit(ctx, "patch", types.MergePatchType, t, key, patch, o)
}

// edit writes what a person typed, so unknown fields are refused.
func (c *Client) edit(ctx context.Context, operation string, how types.PatchType, t Type, key Key, body []byte, o ApplyOptions) (*Object, error) {
	request := c.write(http.MethodPatch, t, key, string(how), body).Name(key.Name).
		Param("fieldManager", cmp.Or(o.Manager, FieldManager)).Param("fieldValidation", "Strict")
	if o.Force {
		request.Param("force", "true")
	}
	if o.DryRun {
		request.Param("dryRun", metav1.DryRunAll)
	}
	return c.object(ctx, operation, t, key, request)
}

// PatchStatus applies a JSON patch to the status. With strict, the server refuses one that names a field which its schema lacks.
func (c *Client) PatchStatus(ctx context.Context, t Type, key Key, patch []byte, strict bool) (*Object, error) {
	request := c.write(http.MethodPatch, t, key, string(types.JSONPatchType), patch).Name(key.Name).SubResource("status")
	if strict {
		request.Param("fieldValidation", "Strict")
	}
	return c.object(ctx, "patch", t, key, request)
}

// Preconditions limit Remove to one object, or to one version of it. Empty fields are not checked.
type Preconditions struct {
	UID             string `json:"uid,omitzero"`
	ResourceVersion string `json:"resourceVersion,omitzero"`
}

// Remove deletes the object.
func (c *Client) Remove(ctx context.Context, t Type, key Key, only Preconditions) error {
	body, err := json.Marshal(struct {
		APIVersion    string        `json:"apiVersion"`
		Kind          string        `json:"kind"`
		Preconditions Preconditions `json:"preconditions"`
	}{APIVersion: "v1", Kind: "DeleteOptions", Preconditions: only})
	if err != nil {
		return err
	}
	request := c.write(http.MethodDelete, t, key, "application/json", body).Name(key.Name)
	return c.do(ctx, "delete", t, key, request, &struct{}{})
}

// Serves reports whether the server has a resource. Anyone may ask that, whereas a list
// of a kind that is not installed is Forbidden to whoever would have no right to it.
func (c *Client) Serves(ctx context.Context, t Type) (bool, error) {
	var served metav1.APIResourceList
	err := c.do(ctx, "discover", t, Key{}, c.rest.Get().AbsPath(apiPath(t)), &served)
	if apierrors.IsNotFound(err) {
		return false, nil
	}
	return slices.ContainsFunc(served.APIResources, func(r metav1.APIResource) bool { return r.Name == t.Resource }), err
}

func apiPath(t Type) string {
	if t.Group == "" {
		return "/api/" + t.APIVersion()
	}
	return "/apis/" + t.APIVersion()
}

func request(client *rest.RESTClient, method string, t Type, namespace string) *rest.Request {
	return client.Verb(method).AbsPath(apiPath(t)).NamespaceIfScoped(namespace, !t.ClusterScoped).Resource(t.Resource).
		SetHeader("User-Agent", FieldManager) // here, client-go need not copy the request to add it
}

func read(client *rest.RESTClient, t Type, namespace string) *rest.Request {
	request := request(client, http.MethodGet, t, namespace)
	if t.MetadataOnly {
		request.SetHeader("Accept", metadataOnly("PartialObjectMetadata"))
	}
	return request
}

// write names no field manager: the server takes it from the user agent.
func (c *Client) write(method string, t Type, key Key, contentType string, body []byte) *rest.Request {
	return request(c.rest, method, t, key.Namespace).SetHeader("Content-Type", contentType).Body(body)
}

func (c *Client) do(ctx context.Context, operation string, t Type, key Key, request *rest.Request, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	// Retrying is the caller's: sleeping through Retry-After here would hold a worker.
	body, err := request.MaxRetries(0).Stream(ctx)
	if err == nil {
		err = json.UnmarshalRead(body, answer, trusted)
		_ = body.Close()
	}
	if err != nil {
		return fmt.Errorf("%s %s %s: %w", operation, t.Kind, key, err)
	}
	return nil
}

func (c *Client) object(ctx context.Context, operation string, t Type, key Key, request *rest.Request) (*Object, error) {
	var answer wireObject
	if err := c.do(ctx, operation, t, key, request, &answer); err != nil {
		return nil, err
	}
	return answer.object(), nil
}

func metadataOnly(kind string) string { return "application/json;as=" + kind + ";g=meta.k8s.io;v=v1" }

// isKindNotServed tells the 404 of a path that the server lacks from that of an object that it lacks.
// Only the second is a Status that names the object.
func isKindNotServed(err error) bool {
	status, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok || !apierrors.IsNotFound(err) {
		return false
	}
	details := status.ErrStatus.Details
	return details == nil || details.Name == "" || apierrors.IsUnexpectedServerError(err)
}
