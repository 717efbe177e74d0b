package diagnosis

import (
	"fmt"
	"regexp"
	"strings"

	"homelab.internal/homelab-operator/conditions"
)

// State is how a link, or a whole chain, stands.
type State string

// The states. What may not be read is Unknown, never Broken.
const (
	OK      State = "ok"
	Pending State = "pending"
	Broken  State = "broken"
	Unknown State = "unknown"
)

// The names of the links, in the order of the chain.
const (
	domainLink      = "Domain"
	certificateLink = "Certificate"
	gatewayLink     = "Gateway"
	routeLink       = "Route"
	serviceLink     = "Service"
	portLink        = "Port"
	endpointsLink   = "Endpoints"
	podsLink        = "Pods"
)

// Report is the diagnosis of a Domain or a DomainService.
type Report struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	URL       string `json:"url,omitzero"`
	// State and Summary are those of the first link that is Broken, else Pending, else Unknown.
	State   State  `json:"state"`
	Summary string `json:"summary"`
	// Links leaves out what does not apply, such as the Pods of an external destination.
	Links []Link `json:"links"`
}

// Link is one thing that a request depends on.
type Link struct {
	Name    string `json:"name"`
	State   State  `json:"state"`
	Object  string `json:"object,omitzero"`
	Message string `json:"message,omitzero"`
	// Fix says what to do about it.
	Fix string `json:"fix,omitzero"`
}

func (r *Report) sumUp() {
	for _, state := range []State{Broken, Pending, Unknown} {
		for _, l := range r.Links {
			if l.State == state {
				r.State, r.Summary = state, l.Message
				return
			}
		}
	}
	r.State, r.Summary = OK, "Every link is in order"
}

func (l Link) is(state State, format string, args ...any) Link {
	l.State, l.Message = state, fmt.Sprintf(format, args...)
	return l
}

func (l Link) fix(format string, args ...any) Link {
	l.Fix = fmt.Sprintf(format, args...)
	return l
}

// unchecked returns links that an earlier one hides.
func unchecked(because string, names ...string) (links []Link) {
	for _, name := range names {
		links = append(links, Link{Name: name}.is(Unknown, "Not checked, for lack of %s", because))
	}
	return links
}

// advice finds what to do, with which the operator ends its own messages. Those of others can hold anything.
var advice = regexp.MustCompile(`(?s)^(.+)[:;] ([a-z].*)$`)

// relay gives the link what the operator reports in a condition that is not True.
func (l Link) relay(c conditions.Condition) Link {
	l.State, l.Message = Broken, c.Message
	if c.Syncing {
		l.State = Pending
	}
	switch parts := advice.FindStringSubmatch(c.Message); {
	case c.Reason == conditions.InvalidSpec:
		l.Fix = "Correct the spec"
	case strings.Contains(c.Message, "cert-manager says"):
		l.Fix = askCertManager
	case parts != nil && (c.Reason != conditions.Failed || strings.Contains(c.Message, "controller says")):
		l.Message, l.Fix = parts[1], capitalize(parts[2])
	default:
		l.Fix = "The operator keeps trying; if this lasts, see its log"
	}
	if rest, ok := strings.CutPrefix(l.Message, "the "); ok {
		l.Message = "The " + rest
	} else if strings.HasPrefix(l.Message, "no ") || strings.HasPrefix(l.Message, "there ") {
		l.Message = capitalize(l.Message)
	}
	return l
}

// refused is relay for a problem that the operator's own code found just now.
func (l Link) refused(err error) Link {
	problem := conditions.ProblemOf(err)
	return l.relay(conditions.Condition{Reason: problem.Reason, Message: problem.Message})
}

// capitalize takes text that starts with an ASCII letter.
func capitalize(s string) string {
	return strings.ToUpper(s[:1]) + s[1:]
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
