package leader

import (
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

// Fence stops the writes of a leader whose Lease may have run out. A process that
// was frozen wakes with work in hand, before its elector or any watch can tell it so.
type Fence struct {
	renewed atomic.Pointer[time.Time] // when the last renewal that succeeded was sent
}

// Transport wraps the transport of the client that the leader writes with.
func (f *Fence) Transport(next http.RoundTripper) http.RoundTripper {
	return fenced{Fence: f, next: next}
}

type fenced struct {
	*Fence
	next http.RoundTripper
}

func (f fenced) RoundTrip(r *http.Request) (*http.Response, error) {
	renewed := f.renewed.Load()
	overdue := renewed != nil && time.Since(*renewed) > renewDeadline+retryPeriod
	if overdue && r.Method != http.MethodGet && !strings.Contains(r.URL.Path, "/apis/"+leases.Group+"/") {
		if r.Body != nil {
			_ = r.Body.Close()
		}
		return nil, ErrLost
	}
	return f.next.RoundTrip(r)
}
