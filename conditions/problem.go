package conditions

import (
	"errors"
	"fmt"
	"slices"
)

// The reasons that any kind can report.
const (
	MissingCRD            = "MissingCRD"
	ManifestNeedsPatching = "ManifestNeedsPatching"
	Pending               = "Pending"
	InvalidSpec           = "InvalidSpec"
	NotOwned              = "NotOwned"
	Unsupported           = "Unsupported"
	Failed                = "Failed"
)

type state int

const (
	blocked state = iota
	syncing
	stuck
)

// Problem is an error that says why a step is not ready. It is not retried:
// the step runs again when something that it read changes.
type Problem struct {
	Reason, Message string
	// Field is the part of the spec to look at, and Fix the end of Message that says what to do. See Because.
	Field, Fix string
	state      state
}

func (p *Problem) Error() string { return p.Message }

// Syncing reports work under way, for which waiting is enough.
func Syncing(reason, format string, args ...any) error {
	return &Problem{Reason: reason, Message: fmt.Sprintf(format, args...), state: syncing}
}

// Blocked reports that something in the cluster has to change first.
func Blocked(reason, format string, args ...any) error {
	return &Problem{Reason: reason, Message: fmt.Sprintf(format, args...), state: blocked}
}

// Stuck reports that only an edit to the spec can help, which sets Stalled.
func Stuck(reason, format string, args ...any) error {
	return &Problem{Reason: reason, Message: fmt.Sprintf(format, args...), state: stuck}
}

// ProblemOf returns the Problem in err, one with the reason Failed for any other error, and nil for nil.
func ProblemOf(err error) *Problem {
	if err == nil {
		return nil
	}
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	return &Problem{Reason: Failed, Message: err.Error()}
}

// HasReason reports whether err is a Problem with one of the reasons.
func HasReason(err error, reasons ...string) bool {
	p, ok := errors.AsType[*Problem](err)
	return ok && slices.Contains(reasons, p.Reason)
}
