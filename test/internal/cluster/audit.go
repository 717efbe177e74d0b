package cluster

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/client-go/rest"
)

// The server logs a request before it acts on it, so a write whose effect is visible has been counted.
const auditPolicy = `
apiVersion: audit.k8s.io/v1
kind: Policy
rules: [{level: Metadata, userGroups: ["system:serviceaccounts"]}]
`

// Request is one request to the API server.
type Request struct {
	Time time.Time
	// Verb is get, list, watch, create, update, patch, delete or deletecollection.
	Verb, URI                    string
	Group, Resource, Subresource string
	// Name is empty for a create that has not been answered yet.
	Namespace, Name string
	// Code is 0 until the server has answered.
	Code int

	credential string
}

// BeyondRights reports whether the request was refused, other than the one list with which
// the operator asks at its start whether it has children of a kind that needs a component.
func (r Request) BeyondRights() bool {
	uri, err := url.Parse(r.URI)
	asksForAny := err == nil && r.Verb == "list" && uri.Query().Get("limit") == "1"
	return r.Code == http.StatusForbidden && !asksForAny
}

// Requests print as one line each.
type Requests []Request

// Where returns the requests that keep accepts.
func (rs Requests) Where(keep func(Request) bool) Requests {
	return slices.DeleteFunc(slices.Clone(rs), func(r Request) bool { return !keep(r) })
}

// Writes returns the attempts to change an object, without Events, Leases and access reviews.
func (rs Requests) Writes() Requests {
	return rs.Where(func(r Request) bool {
		return slices.Contains([]string{"create", "update", "patch", "delete", "deletecollection"}, r.Verb) &&
			r.Resource != "events" && r.Resource != "leases" && !strings.HasSuffix(r.Resource, "reviews")
	})
}

func (rs Requests) String() string {
	var b strings.Builder
	for _, r := range rs {
		fmt.Fprintf(&b, "\n%s %s %s %d", r.Time.Format("15:04:05.000"), r.Verb, r.URI, r.Code)
	}
	return b.String()
}

// Requests returns, in order, those made with the ServiceAccount token in config.
func (c *Cluster) Requests(config *rest.Config) Requests {
	c.t.Helper()
	_, payload, _ := strings.Cut(config.BearerToken, ".")
	payload, _, _ = strings.Cut(payload, ".")
	var claims struct{ JTI string }
	if err := json.NewDecoder(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(payload))).Decode(&claims); err != nil {
		c.t.Fatalf("only requests with a ServiceAccount's token are recorded: %v", err)
	}
	c.audit.mu.Lock()
	defer c.audit.mu.Unlock()
	must(c.t, c.audit.catchUp())
	return c.audit.requests.Where(func(r Request) bool { return r.credential == "JTI="+claims.JTI })
}

type auditLog struct {
	path     string
	mu       sync.Mutex
	offset   int64
	requests Requests
	index    map[string]int // by audit id, which the stages of one request share
}

type auditEvent struct {
	AuditID, Verb, RequestURI string
	RequestReceivedTimestamp  time.Time
	User                      struct{ Extra map[string][]string }
	ObjectRef                 struct{ APIGroup, Resource, Subresource, Namespace, Name string }
	ResponseStatus            struct{ Code int }
}

func (a *auditLog) catchUp() error {
	if a.path == "" {
		return errors.New("this cluster was started with NoAudit")
	}
	f, err := os.Open(a.path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	if _, err := f.Seek(a.offset, io.SeekStart); err != nil {
		return err
	}
	for lines := bufio.NewReader(f); ; {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil // A line without its end is still being written.
		} else if err != nil {
			return err
		}
		a.offset += int64(len(line))
		var event auditEvent
		if err := json.Unmarshal(line, &event); err != nil {
			return fmt.Errorf("reading the audit log: %w", err)
		}
		a.record(event)
	}
}

func (a *auditLog) record(e auditEvent) {
	if a.index == nil {
		a.index = map[string]int{}
	}
	if _, seen := a.index[e.AuditID]; !seen {
		a.index[e.AuditID] = len(a.requests)
		a.requests = append(a.requests, Request{})
	}
	ref := e.ObjectRef
	a.requests[a.index[e.AuditID]] = Request{
		Time: e.RequestReceivedTimestamp, Verb: e.Verb, URI: e.RequestURI, Code: e.ResponseStatus.Code,
		Group: ref.APIGroup, Resource: ref.Resource, Subresource: ref.Subresource, Namespace: ref.Namespace, Name: ref.Name,
		credential: strings.Join(e.User.Extra["authentication.kubernetes.io/credential-id"], ""),
	}
}
