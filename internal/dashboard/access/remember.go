package access

import (
	"context"
	"crypto/sha256"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/cache"
)

const (
	// These bound the load that made-up tokens can put on the API server.
	newTokensPerSecond = 10
	newTokensAtOnce    = 100
	maxReviews         = 8

	// A token that was accepted is not new for this long, so a flood of others cannot lock it out.
	knownFor       = 24 * time.Hour
	maxKnownTokens = 4096
)

// ErrBusy means that a token was not checked, since too many others are.
var ErrBusy = errors.New("too many new tokens are being checked; try again in a moment")

// remember asks gate once per token and Lifetime, however many requests bring it, and whatever the answer.
func remember(gate Gate) Gate {
	m := &memory{
		gate:      gate,
		known:     cache.NewLRUExpireCache(maxKnownTokens),
		newTokens: rate.NewLimiter(newTokensPerSecond, newTokensAtOnce),
		reviews:   make(chan struct{}, maxReviews),
	}
	return m.admit
}

// A memory goes by the digests of tokens.
type memory struct {
	gate      Gate
	answers   sync.Map // of answer
	flights   singleflight.Group
	known     *cache.LRUExpireCache
	newTokens *rate.Limiter
	reviews   chan struct{}
}

type answer struct {
	caller *Caller
	err    error
}

func (m *memory) admit(ctx context.Context, token string) (*Caller, error) {
	sum := sha256.Sum256([]byte(token))
	digest := string(sum[:])
	if a, ok := m.answers.Load(digest); ok {
		return a.(answer).caller, a.(answer).err
	}
	flight := m.flights.DoChan(digest, func() (any, error) {
		// Others may be waiting for the answer, so it must outlive this request.
		return m.review(context.WithoutCancel(ctx), token, digest)
	})
	select {
	case result := <-flight:
		return result.Val.(*Caller), result.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (m *memory) review(ctx context.Context, token, digest string) (*Caller, error) {
	if _, known := m.known.Get(digest); !known && !m.newTokens.Allow() {
		return nil, ErrBusy
	}
	ctx, cancel := context.WithTimeout(ctx, Lifetime)
	defer cancel()
	select {
	case m.reviews <- struct{}{}:
		defer func() { <-m.reviews }()
	case <-ctx.Done():
		return nil, ErrBusy
	}
	caller, err := m.gate(ctx, token)
	switch {
	case err == nil:
		m.known.Add(digest, nil, knownFor)
	case errors.Is(err, ErrRefused):
		m.known.Remove(digest)
	default:
		return nil, err
	}
	m.answers.Store(digest, answer{caller: caller, err: err})
	time.AfterFunc(Lifetime, func() { m.answers.Delete(digest) })
	return caller, err
}
