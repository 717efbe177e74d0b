package leader

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/leaderelection/resourcelock"

	"homelab.internal/homelab-operator/resources"
)

var leases = resources.Type{Group: "coordination.k8s.io", Version: "v1", Resource: "leases", Kind: "Lease"}

type leaseSpec struct {
	Holder      string           `json:"holderIdentity"`
	Seconds     int              `json:"leaseDurationSeconds"`
	Acquired    metav1.MicroTime `json:"acquireTime"`
	Renewed     metav1.MicroTime `json:"renewTime"`
	Transitions int              `json:"leaseTransitions"`
}

func holder(lease *resources.Object) string {
	if lease == nil {
		return ""
	}
	spec, _ := resources.Spec[leaseSpec](lease)
	return spec.Holder
}

// lock is a resourcelock.Interface over our own client. client-go's needs a typed one, which costs megabytes.
type lock struct {
	client   *resources.Client
	fence    *Fence
	key      resources.Key
	identity string
	lose     func()
	log      logr.Logger

	last        *resources.Object
	loggedError string
	standingBy  bool
	acquired    atomic.Bool
}

func (l *lock) Identity() string   { return l.identity }
func (l *lock) Describe() string   { return l.key.String() }
func (l *lock) RecordEvent(string) {}

func (l *lock) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	o, err := l.client.Get(ctx, leases, l.key)
	if err != nil {
		return nil, nil, err
	}
	spec, err := resources.Spec[leaseSpec](o)
	l.last = o
	if spec.Holder != l.identity {
		if l.acquired.Load() {
			l.lose()
		}
		if spec.Holder != "" && !l.standingBy {
			l.standingBy = true
			l.log.Info("standing by", "lease", l.key.String(), "leader", spec.Holder)
		}
	}
	record := &resourcelock.LeaderElectionRecord{
		HolderIdentity:       spec.Holder,
		LeaseDurationSeconds: spec.Seconds,
		AcquireTime:          metav1.Time(spec.Acquired),
		RenewTime:            metav1.Time(spec.Renewed),
		LeaderTransitions:    spec.Transitions,
	}
	return record, []byte(o.Body), err
}

func (l *lock) Create(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	l.last = &resources.Object{Key: l.key}
	return l.write(ctx, l.client.Create, record)
}

func (l *lock) Update(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	if l.last == nil {
		return apierrors.NewNotFound(schema.GroupResource{Group: leases.Group, Resource: leases.Resource}, l.key.Name)
	}
	return l.write(ctx, l.client.Update, record)
}

type writer func(context.Context, resources.Type, resources.Key, []byte) (*resources.Object, error)

func (l *lock) write(ctx context.Context, write writer, r resourcelock.LeaderElectionRecord) error {
	spec := leaseSpec{
		Holder:      r.HolderIdentity,
		Seconds:     r.LeaseDurationSeconds,
		Acquired:    metav1.MicroTime(r.AcquireTime),
		Renewed:     metav1.MicroTime(r.RenewTime),
		Transitions: r.LeaderTransitions,
	}
	body, err := json.Marshal(struct {
		Spec leaseSpec `json:"spec"`
	}{Spec: spec})
	if err != nil {
		return err
	}
	next := *l.last
	next.Body = string(body)
	manifest, err := next.Manifest(leases)
	if err != nil {
		return err
	}
	sent := time.Now()
	o, err := write(ctx, leases, l.key, manifest)
	switch {
	case err == nil:
		l.last = o
		l.loggedError = ""
		l.fence.renewed.Store(&sent)
		l.acquired.Store(r.HolderIdentity == l.identity)
	case ctx.Err() == nil && !apierrors.IsConflict(err) && !apierrors.IsAlreadyExists(err) && l.loggedError != err.Error():
		l.loggedError = err.Error()
		l.log.Error(err, "cannot write the Lease; will keep trying")
	}
	return err
}

// release frees the Lease if it is ours. Should that fail, it expires by itself.
func (l *lock) release(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, retryPeriod)
	defer cancel()
	if l.last == nil {
		return
	}
	if record, _, err := l.Get(ctx); err == nil && record.HolderIdentity == l.identity {
		now := metav1.NewTime(time.Now())
		_ = l.Update(ctx, resourcelock.LeaderElectionRecord{LeaseDurationSeconds: 1, AcquireTime: now, RenewTime: now, LeaderTransitions: record.LeaderTransitions})
	}
}
