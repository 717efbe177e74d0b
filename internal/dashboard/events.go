package dashboard

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"homelab.internal/homelab-operator/internal/dashboard/access"
	"homelab.internal/homelab-operator/internal/dashboard/admin"
	"homelab.internal/homelab-operator/internal/httpserver"
)

const (
	maxStreams           = 64
	maxStreamsPerAccount = 16
	// heartbeat is well within the 60 seconds after which nginx drops an idle stream.
	heartbeat = 10 * time.Second
	// stallTimeout drops a client that takes nothing for this long.
	stallTimeout = 10 * time.Second
)

func (s *server) events(w http.ResponseWriter, c call) error {
	right, err := s.rightToWatch(c)
	if err != nil {
		return err
	}
	account := c.caller.Account()
	if entered, _ := s.streams.tryEnter(account); !entered {
		return refusal(http.StatusTooManyRequests, "too many event streams: the limit is %d for a user, or for the service accounts of a namespace, and %d in all", maxStreamsPerAccount, maxStreams)
	}
	defer s.streams.leave(account)
	httpserver.Keep(c.Request)
	subscription, err := s.admin.Subscribe(c.Context(), s.kinds...)
	if err != nil {
		return err
	}
	defer subscription.Cancel()

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no")
	stream := &stream{call: c, w: w, control: http.NewResponseController(w), rights: map[access.Right]bool{right: true}}
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	for err == nil {
		select {
		case <-subscription.Ready():
			err = stream.send(subscription)
		case <-ticker.C:
			err = stream.beat(s.gate)
		case <-c.Context().Done():
			return nil
		case <-s.done:
			return nil
		}
	}
	// Whatever the cause, the cure is to connect again, which starts from the present.
	s.log.V(1).Info("dropped an event stream", "user", c.caller.User, "cause", err.Error())
	return nil
}

// rightToWatch finds one right that lets the caller see any event. The API server cannot say where someone
// has a right, so it tries the namespace asked for, or else the caller's own and those that have objects.
func (s *server) rightToWatch(c call) (access.Right, error) {
	namespaces := []string{cmp.Or(c.key.Namespace, c.caller.Namespace())}
	for _, t := range s.kinds {
		objects, err := s.admin.List(c.Context(), t, c.key.Namespace)
		if err != nil {
			return access.Right{}, err
		}
		for _, o := range objects {
			namespaces = append(namespaces, o.Namespace)
		}
	}
	for _, namespace := range slices.Compact(namespaces) {
		for _, t := range s.kinds {
			right := access.To("watch", t, namespace)
			if allowed, err := c.caller.Has(c.Context(), right); allowed || err != nil {
				return right, err
			}
		}
	}
	where := "any namespace that has some"
	if c.key.Namespace != "" {
		where = "the namespace " + c.key.Namespace
	}
	return access.Right{}, refusal(http.StatusForbidden, "%s may not watch domains or domainservices in %s", c.caller.User, where)
}

// stream writes one caller's events.
type stream struct {
	call
	w       io.Writer
	control *http.ResponseController
	// rights are the answers that the events so far were filtered by.
	rights map[access.Right]bool
}

// change is the data of an event.
type change struct {
	Group     string         `json:"group"`
	Version   string         `json:"version"`
	Resource  string         `json:"resource"`
	Namespace string         `json:"namespace"`
	Name      string         `json:"name"`
	Status    jsontext.Value `json:"status,omitzero"`
	Object    *cached        `json:"object,omitzero"`
}

func (s *stream) send(subscription *admin.Subscription) error {
	events, err := subscription.Take()
	if err != nil {
		return err
	}
	for _, e := range events {
		// A client that reads slowly must not keep old versions of objects in memory.
		if err := subscription.Err(); err != nil {
			return err
		}
		if visible, err := s.shows(e); err != nil {
			return err
		} else if !visible {
			continue
		}
		data, err := encode(e)
		if err != nil {
			return err
		}
		if err := s.printf("event: %s\ndata: %s\n\n", e.What, data); err != nil {
			return err
		}
	}
	return s.flush()
}

func encode(e admin.Event) ([]byte, error) {
	if e.What == admin.Synced {
		return []byte("{}"), nil
	}
	data := change{Group: e.Type.Group, Version: e.Type.Version, Resource: e.Type.Resource, Namespace: e.Object.Namespace, Name: e.Object.Name}
	if e.What == admin.Status {
		data.Status = admin.StatusOf(e.Object)
	} else if e.What != admin.Deleted {
		data.Object = &cached{kind: e.Type, object: e.Object}
	}
	return json.Marshal(data)
}

func (s *stream) shows(e admin.Event) (allowed bool, err error) {
	if e.What == admin.Synced {
		return true, nil
	}
	if s.key.Namespace != "" && s.key.Namespace != e.Object.Namespace {
		return false, nil
	}
	right := access.To("watch", *e.Type, e.Object.Namespace)
	allowed, asked := s.rights[right]
	if !asked {
		allowed, err = s.caller.Has(s.Context(), right)
		s.rights[right] = allowed
	}
	return allowed, err
}

// beat keeps proxies from dropping the stream, and ends it once the token or its rights have changed.
func (s *stream) beat(gate access.Gate) (err error) {
	s.caller, err = gate(s.Context(), s.token)
	if err != nil {
		return err
	}
	for right, before := range s.rights {
		if now, err := s.caller.Has(s.Context(), right); err != nil {
			return err
		} else if now != before {
			return errors.New("the caller's rights have changed")
		}
	}
	if err := s.printf(": alive\n\n"); err != nil {
		return err
	}
	return s.flush()
}

func (s *stream) printf(format string, args ...any) error {
	_ = s.control.SetWriteDeadline(time.Now().Add(stallTimeout))
	_, err := fmt.Fprintf(s.w, format, args...)
	return err
}

func (s *stream) flush() error {
	_ = s.control.SetWriteDeadline(time.Now().Add(stallTimeout))
	defer func() { _ = s.control.SetWriteDeadline(time.Time{}) }()
	return s.control.Flush()
}
