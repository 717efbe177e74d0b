package claim

import (
	"maps"
	"math/rand/v2"
	"testing"

	"homelab.internal/homelab-operator/resources"
)

func TestDecide(t *testing.T) {
	older := Claim{Name: "n", Claimant: resources.Key{Namespace: "z", Name: "older"}, Created: 1}
	younger := Claim{Name: "n", Claimant: resources.Key{Namespace: "a", Name: "younger"}, Created: 2}
	for name, c := range map[string]struct {
		older, younger Standing
		youngerHeld    bool
		want           string
	}{
		"among newcomers, the older":          {older: Asks, younger: Asks, want: "older"},
		"one who had it, before a newcomer":   {older: Asks, younger: Had, want: "younger"},
		"a route that is left keeps both out": {older: Had, younger: Occupies, want: "younger"},
		"but displaces nobody who serves":     {older: Occupies, younger: Serves, want: "younger"},
		"of two who serve, the older":         {older: Serves, younger: Serves, want: "older"},
		"unless we gave it to the other":      {older: Serves, younger: Serves, youngerHeld: true, want: "younger"},
		"memory does not outweigh a route":    {older: Occupies, younger: Had, youngerHeld: true, want: "older"},
	} {
		older.Standing = c.older
		younger.Standing = c.younger
		younger.Held = c.youngerHeld
		if got := Decide([]Claim{younger, older})["n"].Claimant.Name; got != c.want {
			t.Errorf("%s: the %s holds it", name, got)
		}
	}
}

func TestDecideTakesEachNameAloneAndInAnyOrder(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		var claims []Claim
		byName := map[string][]Claim{}
		for _, claimant := range []resources.Key{{Namespace: "a", Name: "b"}, {Namespace: "a", Name: "c"}, {Namespace: "b", Name: "a"}} {
			created := random.Int64N(2)
			for _, name := range []string{"x", "y", "z"}[:random.IntN(4)] {
				c := Claim{Name: name, Claimant: claimant, Standing: Standing(random.IntN(4)), Held: random.IntN(4) == 0, Created: created}
				claims = append(claims, c)
				byName[name] = append(byName[name], c)
			}
		}
		want := map[string]Claim{}
		for name, rivals := range byName {
			want[name] = Decide(rivals)[name]
		}
		random.Shuffle(len(claims), func(i, j int) { claims[i], claims[j] = claims[j], claims[i] })
		if got := Decide(claims); !maps.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}
