package resources_test

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"homelab.internal/homelab-operator/resources"
)

// A server is just enough of an API server, behind http.RoundTripper. All its objects are in the namespace "ns".
type server struct {
	mu      sync.Mutex
	changed *sync.Cond
	// history is etcd. A change's resourceVersion is its position, from 1.
	history []change
	// requests holds "verb resource" of each. A watch that begins with a list has the verb "stream".
	requests []string
	// intercept may answer in the server's place. It returns nil, nil to pass.
	intercept func(request string) (*http.Response, error)
	pagesOnly bool // it cannot stream a list
	lagging   bool // watches deliver nothing
	cuts      int  // a watch ends when this changes
}

type change struct {
	resource, name, uid string
	fields              string // JSON without its braces
	deleted             bool
	version             int
}

func (c change) json() string {
	namespace := "ns"
	if c.resource == resources.CRDs.Resource {
		namespace = ""
	}
	return fmt.Sprintf(`{"metadata":{"namespace":%q,"name":%q,"uid":%q,"resourceVersion":"%d","annotations":{"note":"text"}},%s}`,
		namespace, c.name, c.uid, c.version, c.fields)
}

func newServer() *server {
	s := &server{}
	s.changed = sync.NewCond(&s.mu)
	return s
}

// do changes the server's state.
func (s *server) do(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
	s.changed.Broadcast()
}

func (s *server) record(c change) change {
	c.version = len(s.history) + 1
	c.uid = cmp.Or(c.uid, "uid-"+c.name)
	s.history = append(s.history, c)
	s.changed.Broadcast()
	return c
}

func (s *server) current(resource string) map[string]change {
	objects := map[string]change{}
	for _, c := range s.history {
		if c.resource == resource && c.deleted {
			delete(objects, c.name)
		} else if c.resource == resource {
			objects[c.name] = c
		}
	}
	return objects
}

func answer(code int, body string) *http.Response {
	return &http.Response{StatusCode: code, Header: http.Header{"Content-Type": {"application/json"}}, Body: io.NopCloser(strings.NewReader(body))}
}

func refusal(code int, reason, name string) *http.Response {
	return answer(code, fmt.Sprintf(`{"kind":"Status","apiVersion":"v1","status":"Failure","code":%d,"reason":%q,"details":{"name":%q}}`, code, reason, name))
}

// notServed is how a real server answers for a custom resource that it does not know.
func notServed() *http.Response {
	response := answer(http.StatusNotFound, "404 page not found\n")
	response.Header.Set("Content-Type", "text/plain")
	return response
}

func (s *server) RoundTrip(r *http.Request) (*http.Response, error) {
	path := strings.Split(strings.Replace(r.URL.Path, "/namespaces/ns", "", 1), "/")[4:]
	resource, name, _ := strings.Cut(strings.Join(path, "/"), "/")
	verb := strings.ToLower(r.Method)
	switch {
	case r.URL.Query().Has("sendInitialEvents"):
		verb = "stream"
	case r.URL.Query().Has("watch"):
		verb = "watch"
	case verb == "get" && name == "":
		verb = "list"
	}

	s.mu.Lock()
	s.requests = append(s.requests, verb+" "+resource)
	intercept := s.intercept
	s.mu.Unlock()
	if intercept != nil {
		if response, err := intercept(verb + " " + resource); response != nil || err != nil {
			return response, err
		}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	o, exists := s.current(resource)[name]
	switch {
	case verb == "stream" && s.pagesOnly:
		return refusal(http.StatusUnprocessableEntity, "Invalid", ""), nil
	case verb == "stream" || verb == "watch":
		return s.watch(r, resource), nil
	case verb == "list":
		return s.list(r, resource), nil
	case verb == "put":
		fields, err := io.ReadAll(r.Body)
		return answer(http.StatusOK, s.record(change{resource: resource, name: name, fields: string(fields)}).json()), err
	case !exists:
		return refusal(http.StatusNotFound, "NotFound", name), nil
	case verb == "delete":
		o.deleted = true
		s.record(o)
	}
	return answer(http.StatusOK, o.json()), nil
}

func (s *server) list(r *http.Request, resource string) *http.Response {
	limit, _ := strconv.Atoi(r.URL.Query().Get("limit"))
	objects := s.current(resource)
	var items []string
	next := ""
	for _, name := range slices.Sorted(maps.Keys(objects)) {
		if limit > 0 && len(items) == limit {
			next = name
			break
		}
		if name >= r.URL.Query().Get("continue") {
			items = append(items, objects[name].json())
		}
	}
	return answer(http.StatusOK, fmt.Sprintf(`{"metadata":{"resourceVersion":"%d","continue":%q},"items":[%s]}`, len(s.history), next, strings.Join(items, ",")))
}

// watch, like a real server, accepts a resourceVersion from the future and waits for it.
func (s *server) watch(r *http.Request, resource string) *http.Response {
	seconds, _ := strconv.Atoi(r.URL.Query().Get("timeoutSeconds"))
	ctx, cancel := context.WithTimeout(r.Context(), time.Duration(seconds)*time.Second)
	context.AfterFunc(ctx, func() { s.do(func() {}) })
	w := &watchBody{server: s, resource: resource, ctx: ctx, cancel: cancel, cuts: s.cuts}
	w.version, _ = strconv.Atoi(r.URL.Query().Get("resourceVersion"))
	if r.URL.Query().Has("sendInitialEvents") {
		w.version = len(s.history)
		var initial strings.Builder
		for _, o := range s.current(resource) {
			initial.WriteString(event("ADDED", o.json()))
		}
		end := fmt.Sprintf(`{"metadata":{"resourceVersion":"%d","annotations":{"k8s.io/initial-events-end":"true"}}}`, w.version)
		w.unread = initial.String() + event("BOOKMARK", end)
	}
	return &http.Response{StatusCode: http.StatusOK, Body: w}
}

func event(kind, object string) string {
	return fmt.Sprintf(`{"type":%q,"object":%s}`+"\n", kind, object)
}

type watchBody struct {
	server   *server
	resource string
	ctx      context.Context
	cancel   func()
	cuts     int
	version  int
	unread   string
}

func (w *watchBody) Read(p []byte) (int, error) {
	s := w.server
	s.mu.Lock()
	defer s.mu.Unlock()
	for {
		switch {
		case w.ctx.Err() != nil || w.cuts != s.cuts:
			return 0, io.EOF
		case s.lagging || w.unread == "" && w.version >= len(s.history):
			s.changed.Wait()
		case w.unread != "":
			n := copy(p, w.unread)
			w.unread = w.unread[n:]
			return n, nil
		default:
			c := s.history[w.version]
			w.version++
			if c.resource == w.resource && c.deleted {
				w.unread = event("DELETED", c.json())
			} else if c.resource == w.resource {
				w.unread = event("MODIFIED", c.json())
			}
		}
	}
}

func (w *watchBody) Close() error {
	w.cancel()
	return nil
}
