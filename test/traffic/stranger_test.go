package traffic

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// stepHeader marks a stranger's request with what the test was doing when it was sent.
const stepHeader = "Stranger-Step"

// A stranger has not signed in, and asks for guarded pages without pause. The test fails if one request reaches its app.
type stranger struct {
	t      *testing.T
	header http.Header

	mu   sync.Mutex
	step string
	// answers has the last one for each page that it visits.
	answers map[string]string
	sent    int
	// leaks counts by step.
	leaks map[string]int
}

func newStranger(t *testing.T) *stranger { return newBrowser(t).asStranger() }

// asStranger returns one that has the browser's address and headers.
func (b *browser) asStranger() *stranger {
	t := b.t
	s := &stranger{t: t, header: b.header.Clone(), step: "the test starts", answers: map[string]string{}, leaks: map[string]int{}}
	via := b.via.Clone()
	via.DisableKeepAlives = false
	via.TLSClientConfig.InsecureSkipVerify = true // A wrong certificate does not put a stranger off.
	var running sync.WaitGroup
	running.Go(func() {
		for t.Context().Err() == nil {
			s.round(via)
		}
	})
	t.Cleanup(func() {
		running.Wait()
		via.CloseIdleConnections()
		s.mu.Lock()
		defer s.mu.Unlock()
		t.Logf("the stranger sent %d requests", s.sent)
		for step, count := range s.leaks {
			t.Errorf("%d requests reached the app when %s", count, step)
		}
	})
	return s
}

func (s *stranger) round(via http.RoundTripper) {
	s.mu.Lock()
	urls := slices.Collect(maps.Keys(s.answers))
	step := s.step
	s.mu.Unlock()
	time.Sleep(2 * time.Millisecond) // other tests share the machine
	for _, url := range urls {
		request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, url, nil)
		if err != nil {
			s.t.Error(err)
			return
		}
		request.Header = s.header.Clone()
		request.Header.Set(stepHeader, step)
		answer := answerOf(via.RoundTrip(request))
		s.mu.Lock()
		if _, visits := s.answers[url]; visits {
			s.answers[url] = answer
		}
		s.sent++
		s.mu.Unlock()
	}
}

// app answers "app" to everyone, and counts the stranger's requests.
func (s *stranger) app() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if step := r.Header.Get(stepHeader); step != "" {
			s.mu.Lock()
			s.leaks[step]++
			s.mu.Unlock()
		}
		_, _ = io.WriteString(w, "app")
	})
}

// visit adds pages to its rounds.
func (s *stranger) visit(urls ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, url := range urls {
		s.answers[url] = ""
	}
}

// leave ends its visits to a page, which may then open.
func (s *stranger) leave(url string) {
	s.mu.Lock()
	delete(s.answers, url)
	s.mu.Unlock()
}

func (s *stranger) begin(step string) {
	s.t.Helper()
	s.t.Log(step)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.step = step
}

// await waits until it gets that answer anew, which shows that its requests meet the state under test.
func (s *stranger) await(url, want string) {
	s.t.Helper()
	s.visit(url)
	cluster.Eventually(s.t, func() error {
		s.mu.Lock()
		defer s.mu.Unlock()
		if got := s.answers[url]; got != want {
			return fmt.Errorf("GET %s: %q, want %q", url, got, want)
		}
		return nil
	})
}
