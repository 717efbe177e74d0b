package faults

import (
	"bufio"
	"io"
	"net/http"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A stream is the body of a watch or a list. It passes one event at a time, and can be held back or cut.
type stream struct {
	net     *network
	request *request
	body    io.Closer
	lines   *bufio.Reader
	line    []byte
	cut     chan struct{}
	last    io.Reader // what the operator reads once cut is closed
}

// open is called with n.mu held.
func (n *network) open(r *request, body io.ReadCloser) *stream {
	s := &stream{net: n, request: r, body: body, lines: bufio.NewReader(body), cut: make(chan struct{})}
	n.streams[s] = true
	return s
}

func (s *stream) Read(p []byte) (int, error) {
	if len(s.line) == 0 {
		line, err := s.lines.ReadBytes('\n')
		if gate := s.net.gate(s.request.resource); gate != nil {
			select {
			case <-gate:
			case <-s.cut:
			case <-s.request.http.Context().Done():
				return 0, s.request.http.Context().Err()
			}
		}
		select {
		case <-s.cut:
			return s.last.Read(p)
		default:
		}
		s.line = line
		if len(line) == 0 {
			return 0, err
		}
	}
	n := copy(p, s.line)
	s.line = s.line[n:]
	return n, nil
}

func (s *stream) Close() error {
	s.net.mu.Lock()
	delete(s.net.streams, s)
	s.net.mu.Unlock()
	return s.body.Close()
}

func (n *network) gate(resource string) <-chan struct{} {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.held[resource]
}

// hold keeps all news of the resources from the operator, until release.
func (n *network) hold(resources ...string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, resource := range resources {
		if n.held[resource] == nil {
			n.held[resource] = make(chan struct{})
		}
	}
}

func (n *network) release() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, gate := range n.held {
		close(gate)
	}
	clear(n.held)
}

// The ways in which a watch can end.
var (
	// endClosed lets the operator resume where it was.
	endClosed = ""
	// endTorn stops in the middle of an event.
	endTorn = `{"type":"MODIFIED","object":{"metadata":{"na`
	// endGone forces a new list, so what was held back is never delivered.
	endGone = `{"type":"ERROR","object":` + statusJSON(http.StatusGone, metav1.StatusReasonExpired) + "}\n"
)

// cutWatches ends every open watch with the given last words, and counts them.
func (n *network) cutWatches(ending string) int {
	n.mu.Lock()
	defer n.mu.Unlock()
	count := 0
	for s := range n.streams {
		if s.request.verb == "watch" {
			s.last = strings.NewReader(ending)
			close(s.cut)
			_ = s.body.Close() // Only to wake the reader.
			delete(n.streams, s)
			count++
		}
	}
	return count
}
