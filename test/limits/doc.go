// Package limits gives hostile input to the real binary, and ends it if it goes over
// the memory limit of deploy/ or takes far too much CPU time. It needs Linux's /proc.
package limits
