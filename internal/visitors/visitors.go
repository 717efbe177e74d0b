// Package visitors says who gets in at one path, and compares that.
package visitors

import (
	"net/netip"
	"slices"
)

// Access is who gets in.
type Access struct {
	SignIn bool
	// AllowFrom is nil for everyone, and empty for nobody.
	AllowFrom []string
}

// Restricts reports whether anyone is kept out.
func (a Access) Restricts() bool { return a.SignIn || a.AllowFrom != nil }

// Equal reports whether the same visitors get in.
func (a Access) Equal(b Access) bool {
	return a.SignIn == b.SignIn && (a.AllowFrom == nil) == (b.AllowFrom == nil) && slices.Equal(a.AllowFrom, b.AllowFrom)
}

// LacksSignIn reports whether it lets in visitors who would have to sign in for the other.
func (a Access) LacksSignIn(other Access) bool { return other.SignIn && !a.SignIn }

// HasMoreRanges reports whether it lets in an address that the other keeps out.
func (a Access) HasMoreRanges(other Access) bool {
	if a.AllowFrom == nil || other.AllowFrom == nil {
		return other.AllowFrom != nil
	}
	return slices.ContainsFunc(a.AllowFrom, func(text string) bool {
		return !slices.ContainsFunc(other.AllowFrom, func(wider string) bool { return Holds(wider, text) })
	})
}

// Holds reports whether one range has all the addresses of another.
func Holds(outer, inner string) bool {
	a, errA := netip.ParsePrefix(outer)
	b, errB := netip.ParsePrefix(inner)
	return errA == nil && errB == nil && a.Bits() <= b.Bits() && a.Contains(b.Addr())
}
