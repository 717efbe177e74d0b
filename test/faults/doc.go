// Package faults tests the promise of docs/convergence.md: the real operator
// talks to a real API server through a network that fails on purpose, and one
// oracle judges every case.
//
// By default a quick slice runs. SOAK=1 runs everything, and SEED=n picks the
// samples, faults and random histories.
package faults
