// Package faults tests the promise of docs/convergence.md: the real operator
// talks to a real API server through a network that fails on purpose, and one
// oracle judges every case.
//
// By default a quick slice runs, and SOAK=1 runs far more. The commit picks the quick
// slice's samples, faults and random histories, unless SEED=n does.
package faults
