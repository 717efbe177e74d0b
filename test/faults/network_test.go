package faults

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync"
)

var errBroken = errors.New("injected: the connection broke")

// send hands a request to the real API server.
type send func() (*http.Response, error)

// A fault decides what becomes of a request.
type fault func(*request, send) (*http.Response, error)

// A network lies between the operator of one case and the API server. It outlives the operator's crashes.
type network struct {
	mu      sync.Mutex
	fault   fault
	log     []*request
	streams map[*stream]bool
	held    map[string]chan struct{} // by resource; closed on release
}

func newNetwork() *network {
	return &network{streams: map[*stream]bool{}, held: map[string]chan struct{}{}}
}

// inject applies f to every later request. Nil heals the network.
func (n *network) inject(f fault) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.fault = f
}

// requests returns the requests so far that keep accepts, as they stand now.
func (n *network) requests(keep func(*request) bool) []request {
	n.mu.Lock()
	defer n.mu.Unlock()
	var kept []request
	for _, r := range n.log {
		if keep(r) {
			kept = append(kept, *r)
		}
	}
	return kept
}

func (n *network) count(keep func(*request) bool) int { return len(n.requests(keep)) }

// A link is the connection of one run of the operator.
type link struct {
	net     *network
	end     context.CancelFunc // ends that run
	mu      sync.RWMutex       // read-held while a write is with the server
	severed bool
}

// sever ends the link as the death of a process does. It returns once the server has dealt with every write that it got.
func (l *link) sever() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.severed = true
	l.end()
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(h *http.Request) (*http.Response, error) { return f(h) }

func (l *link) wrap(server http.RoundTripper) http.RoundTripper {
	n := l.net
	return roundTripper(func(h *http.Request) (*http.Response, error) {
		r, err := parseRequest(h)
		if err != nil {
			return nil, err
		}
		r.link = l
		n.mu.Lock()
		n.log = append(n.log, r)
		f := n.fault
		n.mu.Unlock()
		if f == nil {
			f = func(_ *request, send send) (*http.Response, error) { return send() }
		}
		response, err := f(r, func() (*http.Response, error) {
			if r.isWrite() {
				return l.write(server, r)
			}
			return n.read(server, r)
		})
		n.mu.Lock()
		defer n.mu.Unlock()
		r.done = true
		if err != nil {
			r.outcome = err.Error()
		} else {
			r.outcome = strconv.Itoa(response.StatusCode)
		}
		return response, err
	})
}

// write always waits for the server's answer, so that the log says for certain what took effect.
func (l *link) write(server http.RoundTripper, r *request) (*http.Response, error) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	if l.severed {
		return nil, errBroken
	}
	response, err := server.RoundTrip(r.http.WithContext(context.WithoutCancel(r.http.Context())))
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	l.net.mu.Lock()
	defer l.net.mu.Unlock()
	r.code = response.StatusCode
	r.version, _ = strconv.ParseUint(metadataOf(body).ResourceVersion, 10, 64)
	return response, nil
}

func (n *network) read(server http.RoundTripper, r *request) (*http.Response, error) {
	response, err := server.RoundTrip(r.http)
	if err != nil {
		return nil, err
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	r.code = response.StatusCode
	if r.verb != "get" && r.code == http.StatusOK {
		response.Body = n.open(r, response.Body)
	}
	return response, nil
}
