// Package simulator tests the plan of package claim with random histories, in memory. It has only tests.
//
// Users and a tenant change a small cluster. An operator sees that through caches that lag, asks the plan, writes one
// object at a time, and crashes. An oracle that knows nothing of the plan checks the promises of docs/convergence.md.
//
//	go test ./internal/claim/simulator                                  # a slice, from the seed 1
//	go test ./internal/claim/simulator -histories 100000 -seed 7        # more
//	go test ./internal/claim/simulator -run Safeguard -safeguards       # takes each safeguard out, and wants a failure
package simulator
