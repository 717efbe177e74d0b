package access

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFloodOfTokensLocksOutNobodyWhoIsKnown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		valid := map[string]bool{"known": true, "new": true}
		gate := remember(func(_ context.Context, token string) (*Caller, error) {
			if !valid[token] {
				return nil, ErrRefused
			}
			return &Caller{User: token}, nil
		})
		expect := func(token string, want error) {
			t.Helper()
			if _, err := gate(t.Context(), token); !errors.Is(err, want) {
				t.Fatalf("%s: got %v, want %v", token, err, want)
			}
		}
		floodLater := func() {
			time.Sleep(2 * Lifetime)
			for i := range newTokensAtOnce {
				expect(fmt.Sprint(i), ErrRefused)
			}
		}
		expect("known", nil)
		floodLater()
		expect("new", ErrBusy)
		expect("known", nil)
		time.Sleep(time.Second)
		expect("new", nil)

		// A token that has been revoked is refused, and from then on is like any other.
		valid["known"] = false
		floodLater()
		expect("known", ErrRefused)
		floodLater()
		expect("known", ErrBusy)
	})
}
