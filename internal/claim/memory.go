package claim

import (
	"slices"
	"time"

	"homelab.internal/homelab-operator/resources"
)

// Children are the record of who holds a name. This file is the little that the process
// remembers beside them, for the moments in which a holder has no child. A restart forgets it.

const (
	// grace is how long a deleted holder has to come back, before another namespace gets its name.
	grace = 5 * time.Second
	// maxContests bounds the memory of holders that another namespace waits for.
	maxContests = 1024
)

// A contest is the claims to one name, and the objects of those who ask for it.
type contest struct {
	of     resources.Type
	name   string
	claims []Claim
	askers map[resources.Key]*resources.Object
	// ifHeld has the name and standing by which to remember a claimant, where those are not the contest's name and Had.
	ifHeld map[resources.Key]Claim
	// namespace is that of the claimant for whom the run asks.
	namespace string
}

type contestKey struct{ kind, name string }

// A lastHolder is who served a name while another namespace waited for it.
type lastHolder struct {
	key      resources.Key
	uid      string
	missedAt time.Time // when it was first found to be gone
}

// decide adds what the process remembers to the claims, and returns the winner.
func (q *inquiry) decide(c contest) (Claim, error) {
	q.addHeld(&c)
	if err := q.addGrace(&c); err != nil {
		return Claim{}, err
	}
	winner := Decide(c.claims)[c.name]
	if winner.Standing == Serves && winner.Claimant.Namespace != c.namespace && !q.run.DryRun() {
		q.lastHolders.Add(contestKey{kind: c.of.Kind, name: c.name}, lastHolder{key: winner.Claimant, uid: c.askers[winner.Claimant].UID})
	}
	return winner, nil
}

// addHeld lets a holder keep its name while its child is made again.
func (q *inquiry) addHeld(c *contest) {
	sharedWithOtherInstance := false
	for i := range c.claims {
		claim := &c.claims[i]
		o := c.askers[claim.Claimant]
		if o == nil {
			continue
		}
		ifHeld, ok := c.ifHeld[claim.Claimant]
		if !ok {
			ifHeld = Claim{Name: c.name, Standing: Had}
		}
		held, known := q.run.Held(c.of, o, ifHeld.Name)
		claim.Held = held
		if held {
			claim.Standing = max(claim.Standing, ifHeld.Standing)
		}
		if !known && claim.Standing >= Occupies {
			sharedWithOtherInstance = true
		}
	}
	// Each instance would remember its own claimant, and neither would yield.
	if sharedWithOtherInstance {
		for i := range c.claims {
			c.claims[i].Held = false
		}
	}
}

// remembersHolder reports whether a name that nobody else seems to want may be kept for one who is away.
func (q *inquiry) remembersHolder(of resources.Type, name string) bool {
	_, ok := q.lastHolders.Get(contestKey{kind: of.Kind, name: name})
	return ok
}

// addGrace keeps a name for a holder that is being replaced: deleted, and made again at once.
func (q *inquiry) addGrace(c *contest) error {
	key := contestKey{kind: c.of.Kind, name: c.name}
	remembered, ok := q.lastHolders.Get(key)
	if !ok {
		return nil
	}
	last := remembered.(lastHolder)
	now, err := q.run.GetSpec(c.of, last.key)
	if err != nil || now != nil && now.UID == last.uid && !now.Deleting {
		return err
	}
	if last.missedAt.IsZero() {
		last.missedAt = time.Now()
		q.lastHolders.Add(key, last)
	}
	left := grace - time.Since(last.missedAt)
	if left <= 0 {
		q.lastHolders.Remove(key)
		return nil
	}

	q.run.RequeueAfter(left)
	if i := slices.IndexFunc(c.claims, func(claim Claim) bool { return claim.Claimant == last.key }); i >= 0 {
		c.claims[i].Standing = max(c.claims[i].Standing, Had)
	} else if last.key.Namespace != c.namespace {
		c.claims = append(c.claims, Claim{Name: c.name, Claimant: last.key, Standing: Had})
	}
	return nil
}
