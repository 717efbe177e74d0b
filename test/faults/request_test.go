package faults

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// A request is one call of the operator to the API server, and what came of it.
type request struct {
	verb                         string // get, list, watch, create, patch, update or delete
	group                        string
	resource                     string // the plural, qualified as in the resource table
	namespace, name, subresource string
	http                         *http.Request
	link                         *link
	body                         []byte

	at      time.Time
	done    bool
	code    int    // the real server's answer; 0 if it never saw the request
	version uint64 // the resourceVersion that a write produced
	outcome string // what the operator saw
}

func parseRequest(h *http.Request) (*request, error) {
	r := &request{http: h, at: time.Now()}
	parts := strings.Split(strings.Trim(h.URL.Path, "/"), "/")
	switch {
	case parts[0] == "api" && len(parts) > 2:
		parts = parts[2:]
	case parts[0] == "apis" && len(parts) > 3:
		r.group = parts[1]
		parts = parts[3:]
	default:
		r.verb = "get"
		r.resource = h.URL.Path
		return r, nil
	}
	if parts[0] == "namespaces" && len(parts) > 2 {
		r.namespace = parts[1]
		parts = parts[2:]
	}
	parts = append(parts, "", "")
	r.resource = qualify(parts[0], r.group)
	r.name = parts[1]
	r.subresource = parts[2]
	r.verb = map[string]string{"GET": "get", "POST": "create", "PATCH": "patch", "PUT": "update", "DELETE": "delete"}[h.Method]
	switch {
	case h.URL.Query().Has("watch"):
		r.verb = "watch"
	case r.verb == "get" && r.name == "":
		r.verb = "list"
	case h.Body != nil:
		body, err := io.ReadAll(h.Body)
		if err != nil {
			return nil, err
		}
		r.http = h.Clone(h.Context())
		r.http.Body = io.NopCloser(bytes.NewReader(body))
		r.name = cmp.Or(r.name, metadataOf(body).Name)
		r.body = body
	}
	return r, nil
}

// metadataOf is empty for a body that is not an object, such as a Status.
func metadataOf(body []byte) metav1.ObjectMeta {
	var o metav1.PartialObjectMetadata
	_ = json.Unmarshal(body, &o)
	return o.ObjectMeta
}

func (r *request) id() id { return idOf(r.resource, r.namespace, r.name) }

// saysReady reports a status write with Ready true.
func (r *request) saysReady() bool {
	return bytes.Contains(r.body, []byte(`"type":"Ready","status":"True"`))
}

func (r *request) isWrite() bool { return r.verb != "get" && r.verb != "list" && r.verb != "watch" }

// isChange leaves out Events, which are sent on a best effort and are no part of the state.
func (r *request) isChange() bool { return r.isWrite() && r.resource != "events" }

func (r *request) tookEffect() bool {
	return r.isChange() && r.code >= http.StatusOK && r.code < http.StatusMultipleChoices
}

// isCustom reports a request for a kind that a CRD defines.
func (r *request) isCustom() bool {
	return slices.Contains([]string{cluster.Group, cluster.Certificates.Group, cluster.Gateways.Group, cluster.IstioGateways.Group}, r.group) ||
		slices.Contains(guardResources, r.resource)
}

// resumes reports a watch that continues from a known version, without a list.
func (r *request) resumes() bool {
	return r.verb == "watch" && r.http.URL.Query().Get("sendInitialEvents") != "true"
}

func (r *request) String() string {
	path := strings.Trim(r.namespace+"/"+r.name+"/"+r.subresource, "/")
	return strings.TrimSpace(fmt.Sprintf("%s %s %s", r.verb, r.resource, path))
}

// refuse is the answer of an API server that turns r down.
func (r *request) refuse(code int, reason metav1.StatusReason) *http.Response {
	return &http.Response{
		StatusCode: code, Status: http.StatusText(code), Request: r.http,
		Header: http.Header{"Content-Type": {"application/json"}},
		Body:   io.NopCloser(strings.NewReader(statusJSON(code, reason))),
	}
}

// refuseInText is the answer of a part of the API server that sends no Status.
func (r *request) refuseInText(code int, text string) *http.Response {
	return &http.Response{
		StatusCode: code, Status: http.StatusText(code), Request: r.http,
		Header: http.Header{"Content-Type": {"text/plain; charset=utf-8"}},
		Body:   io.NopCloser(strings.NewReader(text)),
	}
}

func statusJSON(code int, reason metav1.StatusReason) string {
	return fmt.Sprintf(`{"kind":"Status","apiVersion":"v1","status":"Failure","code":%d,"reason":%q,"message":"injected %s"}`, code, reason, reason)
}
