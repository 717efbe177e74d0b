package dashboard

import (
	"context"
	"sync"
)

// A quota has a number of places, of which one account may hold only a part.
type quota struct {
	perAccount, inAll int

	mu    sync.Mutex
	total int
	held  map[string]int
	freed chan struct{} // closed and replaced when a place is given up
}

func newQuota(perAccount, inAll int) *quota {
	return &quota{perAccount: perAccount, inAll: inAll, held: map[string]int{}, freed: make(chan struct{})}
}

// tryEnter takes a place. If there is none, it returns a channel that is closed when there may be.
func (q *quota) tryEnter(account string) (entered bool, freed <-chan struct{}) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.total >= q.inAll || q.held[account] >= q.perAccount {
		return false, q.freed
	}
	q.total++
	q.held[account]++
	return true, nil
}

// enter waits for a place until ctx ends.
func (q *quota) enter(ctx context.Context, account string) bool {
	for {
		entered, freed := q.tryEnter(account)
		if entered {
			return true
		}
		select {
		case <-freed:
		case <-ctx.Done():
			return false
		}
	}
}

func (q *quota) leave(account string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.total--
	q.held[account]--
	if q.held[account] == 0 {
		delete(q.held, account)
	}
	close(q.freed)
	q.freed = make(chan struct{})
}
