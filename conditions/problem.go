package conditions

import (
	"errors"
	"fmt"
)

// The reasons that any kind can report.
const (
	MissingCRD            = "MissingCRD"
	ManifestNeedsPatching = "ManifestNeedsPatching"
	Pending               = "Pending"
	InvalidSpec           = "InvalidSpec"
	NotOwned              = "NotOwned"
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
	state           state
}

func (p *Problem) Error() string { return p.Message }

// Syncing reports work under way, for which waiting is enough.
func Syncing(reason, format string, args ...any) error {
	return &Problem{reason, fmt.Sprintf(format, args...), syncing}
}

// Blocked reports that something in the cluster has to change first.
func Blocked(reason, format string, args ...any) error {
	return &Problem{reason, fmt.Sprintf(format, args...), blocked}
}

// Stuck reports that only an edit to the spec can help, which sets Stalled.
func Stuck(reason, format string, args ...any) error {
	return &Problem{reason, fmt.Sprintf(format, args...), stuck}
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
