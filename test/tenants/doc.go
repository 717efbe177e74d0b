// Package tenants tests that who came first is not displaced: a tenant with rights in one
// namespace does random things, and another namespace's Domain and sites must not notice.
// Stories spell out the moves that matter most, and what the tenant is told.
//
// SEED sets the first history's seed; the others count up from it. SOAK=1 plays more and longer ones.
package tenants
