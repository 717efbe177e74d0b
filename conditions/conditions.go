// Package conditions turns the results of a reconcile's steps into status conditions. It is pure.
package conditions

import (
	"slices"
	"strings"
	"time"
)

// The condition types that sum up the steps.
const (
	Ready   = "Ready"
	Stalled = "Stalled"
)

// The values of Condition.Status.
const (
	True  = "True"
	False = "False"
)

// maxMessage keeps another program's long error from bloating a status.
const maxMessage = 2048

// Condition has the fields of metav1.Condition, three flags, and a problem's field and fix.
type Condition struct {
	Type               string `json:"type" schema:"required" doc:"Ready, Stalled, or the name of a step."`
	Status             string `json:"status" schema:"required,enum=True|False|Unknown" doc:"Whether the condition holds."`
	ObservedGeneration int64  `json:"observedGeneration,omitzero" doc:"The generation of the spec that this describes."`
	LastTransitionTime string `json:"lastTransitionTime,omitzero" schema:"format=date-time" doc:"When status last changed."`
	Reason             string `json:"reason" doc:"The cause, as one word."`
	Message            string `json:"message" doc:"What is wrong, and what to do about it."`
	Resource           bool   `json:"resource,omitzero" doc:"This is a step, not a summary."`
	Syncing            bool   `json:"syncing,omitzero" doc:"Work is under way; waiting is enough."`
	Failed             bool   `json:"failed,omitzero" doc:"Something has to change first."`
	Field              string `json:"field,omitzero" doc:"The part of the spec to look at, such as spec.subdomain."`
	Fix                string `json:"fix,omitzero" doc:"What to do: the end of the message, by itself."`
}

// Step is the result of one named part of a reconcile. A nil Err means ready.
type Step struct {
	Name string
	Err  error
}

// Find returns the condition of a type, or the zero Condition.
func Find(list []Condition, conditionType string) Condition {
	if i := slices.IndexFunc(list, func(c Condition) bool { return c.Type == conditionType }); i >= 0 {
		return list[i]
	}
	return Condition{}
}

// Next returns the conditions that follow from steps: one per step, Ready, and
// Stalled where it holds. Conditions of steps that no longer run go; those that
// other controllers added stay. A transition time moves only with its status.
func Next(previous []Condition, steps []Step, generation int64, now time.Time) []Condition {
	next := make([]Condition, 0, len(steps)+1)
	add := func(c Condition) {
		old := Find(previous, c.Type)
		c.ObservedGeneration = generation
		c.LastTransitionTime = old.LastTransitionTime
		if old.Status != c.Status || c.LastTransitionTime == "" {
			c.LastTransitionTime = now.UTC().Format(time.RFC3339)
		}
		next = append(next, c)
	}
	var first, stalled error
	for _, step := range steps {
		p := ProblemOf(step.Err)
		c := Describe(step.Name, step.Err)
		c.Resource = true
		add(c)
		if first == nil {
			first = step.Err
		}
		if stalled == nil && p != nil && p.state == stuck {
			stalled = step.Err
		}
	}
	add(Describe(Ready, first))
	if stalled != nil {
		c := Describe(Stalled, stalled)
		add(Condition{Type: Stalled, Status: True, Reason: c.Reason, Message: c.Message})
	}
	for _, c := range previous {
		if !c.Resource && c.Type != Stalled && Find(next, c.Type).Type == "" {
			next = append(next, c)
		}
	}
	return next
}

// Note sets the message of a step that is True. One that is False keeps its problem's.
func Note(list []Condition, step, message string) {
	for i, c := range list {
		if c.Type == step && c.Status == True {
			list[i].Message = clip(message)
		}
	}
}

// Describe returns the condition for one result, without a generation or a time.
func Describe(conditionType string, result error) Condition {
	p := ProblemOf(result)
	if p == nil {
		return Condition{Type: conditionType, Status: True, Reason: Ready}
	}
	fix := clip(p.Fix)
	return Condition{
		Type:    conditionType,
		Status:  False,
		Reason:  p.Reason,
		Message: withFix(clip(withoutFix(p.Message, p.Fix)), fix),
		Syncing: p.state == syncing,
		Failed:  p.state != syncing,
		Field:   clip(p.Field),
		Fix:     fix,
	}
}

// clip also drops invalid UTF-8, which would not survive storage and so would be rewritten for ever.
func clip(message string) string {
	if len(message) > maxMessage {
		message = message[:maxMessage] + "…"
	}
	return strings.ToValidUTF8(message, "")
}
