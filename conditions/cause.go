package conditions

import (
	"fmt"
	"strings"
)

// Cause is what is wrong. Its methods add what to do about it, and return the Problem:
//
//	conditions.Because("MissingService", "Service %s does not exist", name).
//		Blocked("spec.service", "create it, or correct spec.service")
type Cause struct {
	reason, text string
}

// Because starts a Problem that has a fix.
func Because(reason, format string, args ...any) Cause {
	return Cause{reason: reason, text: fmt.Sprintf(format, args...)}
}

// Syncing is the function Syncing, with what to do if the wait lasts.
func (c Cause) Syncing(fix string, args ...any) error {
	return c.problem(syncing, "", fmt.Sprintf(fix, args...))
}

// Blocked is the function Blocked, with the field to look at, if any, and what to do.
func (c Cause) Blocked(field, fix string, args ...any) error {
	return c.problem(blocked, field, fmt.Sprintf(fix, args...))
}

// Stuck is the function Stuck, with the field to edit, and how.
func (c Cause) Stuck(field, fix string, args ...any) error {
	return c.problem(stuck, field, fmt.Sprintf(fix, args...))
}

func (c Cause) problem(s state, field, fix string) error {
	return &Problem{Reason: c.reason, Message: withFix(c.text, fix), Field: field, Fix: fix, state: s}
}

// A message holds its fix too, since most tools show nothing else.
func withFix(cause, fix string) string {
	if fix == "" {
		return cause
	}
	return cause + ": " + fix
}

func withoutFix(message, fix string) string {
	if fix == "" {
		return message
	}
	return strings.TrimSuffix(message, ": "+fix)
}

// Cause returns the message without its fix.
func (c Condition) Cause() string { return withoutFix(c.Message, c.Fix) }
