// Package claim says who holds a name on a gateway: a hostname among Domains, or a host and path among sites.
// It gathers the claims from the cache, and then Decide picks the holder.
package claim

import (
	"cmp"

	"homelab.internal/homelab-operator/resources"
)

// Standing is how strong a claim is.
type Standing int

// From the weakest to the strongest.
const (
	// Asks means that the claimant's spec asks for the name, and may.
	Asks Standing = iota
	// Had means that it asks, and served the name until its child was deleted or its Domain renamed.
	Had
	// Occupies means that a child has the name, but not as its owner now asks, or without an owner.
	// That keeps a newcomer out, and never displaces one who serves.
	Occupies
	// Serves means that it asks, and its child has the name on this gateway.
	Serves
)

// Claim is one object's claim to one name.
type Claim struct {
	Name     string
	Claimant resources.Key
	Standing Standing
	// Held means that this process gave it the name. Unlike a child's record, that cannot be forged.
	Held bool
	// Created is when the claimant was made, in Unix seconds.
	Created int64
}

// Decide returns the winning claim to each name. The order of the claims does not matter.
func Decide(claims []Claim) map[string]Claim {
	holders := map[string]Claim{}
	for _, c := range claims {
		if best, contested := holders[c.Name]; !contested || outranks(c, best) {
			holders[c.Name] = c
		}
	}
	return holders
}

func outranks(a, b Claim) bool {
	switch {
	case a.Standing != b.Standing:
		return a.Standing > b.Standing
	case a.Held != b.Held:
		return a.Held
	}
	return cmp.Or(
		cmp.Compare(a.Created, b.Created),
		cmp.Compare(a.Claimant.Namespace, b.Claimant.Namespace),
		cmp.Compare(a.Claimant.Name, b.Claimant.Name),
	) < 0
}
