package route

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"homelab.internal/homelab-operator/crds"
)

// An app may read a request's path as a guarded one, where the gateway sees another: it may ignore case, decode an
// escaped slash, or drop a dot, a space or ;parameters at the end of a segment. A route refuses such disguises.

// MaxRegex is the longest that both Istio and Gateway API take.
const MaxRegex = 1024

// These all ignore case. Traefik decodes most escapes before it matches, and Envoy does not, so they have both forms.
const (
	// start also lets a dot match a newline.
	start    = `(?is)^`
	oddSlash = `\\|%(25)?(2f|5c)`
	anySlash = `(/|` + oddSlash + `)`
	// blanks, blankEscapes and cutOff are what an app may drop from the end of a segment.
	blanks       = `\x00- .\x85\xa0\x{fffd}`
	blankEscapes = `[01].|2[0e]|c2|85|a0`
	cutOff       = `(;|%3b|\x00|%00)[^/]*`
	padding      = `([` + blanks + `]|` + cutOff + `|%(25)?(` + blankEscapes + `))`
	// oddGap stands between two segments, and is not one plain slash.
	oddGap = `(([/\\` + blanks + `]|` + cutOff + `|%(25)?(2f|5c|` + blankEscapes + `))+` + anySlash + `|` + oddSlash + `)`
	// twiceEscaped has a letter that nobody needs to escape, for an app behind a second proxy that decodes too.
	twiceEscaped = `.*%25(2d|3\d|[46][1-9a-f]|[57][\da]|5f|7e).*`
	// oddDots is a segment that leads to another path.
	oddDots = `.*` + anySlash + `(\.|%(25)?2e){1,2}([\x00- ]|%20)*((` + anySlash + `|;|%3b).*)?`
)

// Disguises returns regular expressions for the requests that an app may read as one of the guarded paths.
// listed are paths that are served as they are spelt. All are as the gateway's rules see them.
func Disguises(guarded, listed []string) []string {
	all := []string{start + oddDots + "$"}
	if len(guarded) > 0 {
		all[0] = start + "(" + oddDots + "|" + twiceEscaped + ")$"
	}
	for _, path := range guarded {
		all = append(all, start+oddly(strings.Split(path, "/")[1:])+"$")
		all = append(all, pack(otherCases("", path, append(slices.Clone(listed), path)))...)
	}
	return all
}

// oddly matches a path that starts with the segments, if something else than one slash is between or right after them.
func oddly(segments []string) string {
	if len(segments) == 0 {
		return `(` + padding + `+(` + anySlash + `.*)?|(` + oddSlash + `).*)`
	}
	segment := regexp.QuoteMeta(segments[0])
	return `(` + oddGap + segment + `([^-\w~].*)?|/` + segment + oddly(segments[1:]) + `)`
}

// otherCases returns a choice for each letter of rest at which a request can first differ from the path so far. RE2 has no negation.
func otherCases(soFar, rest string, listed []string) (choices []string) {
	letter, size := utf8.DecodeRuneInString(rest)
	if rest == "" {
		return nil
	}
	rest = rest[size:]
	for _, other := range casesOf(letter) {
		spelt := soFar + string(other)
		isListed := func(path string) bool { return strings.HasPrefix(path, spelt) && strings.EqualFold(path, spelt+rest) }
		if slices.ContainsFunc(listed, isListed) {
			choices = append(choices, otherCases(spelt, rest, listed)...)
		} else {
			choices = append(choices, regexp.QuoteMeta(spelt)+"(?i:"+regexp.QuoteMeta(rest)+")")
		}
	}
	return choices
}

func casesOf(letter rune) []rune {
	all := []rune{letter, unicode.ToLower(letter), unicode.ToUpper(letter)}
	slices.Sort(all)
	return slices.Compact(all)
}

// pack joins the choices into few regular expressions, each for a path that starts with one of them.
func pack(choices []string) (all []string) {
	const before, after = `(?s)^(`, `)(/.*)?$`
	var packed []string
	for _, choice := range choices {
		if last := len(packed) - 1; last >= 0 && len(before+packed[last]+"|"+choice+after) <= MaxRegex {
			packed[last] += "|" + choice
		} else {
			packed = append(packed, choice)
		}
	}
	for _, text := range packed {
		all = append(all, before+text+after)
	}
	return all
}

// GuardedPaths returns those from which a disguised request could fall to a weaker rule, or to another site.
func (r Route) GuardedPaths() (paths []string) {
	for i, rule := range r.Rules {
		isAbove := func(other Rule) bool { return crds.IsBelow(rule.Path, other.Path) && !other.Access.Equal(rule.Access) }
		isOwn := i == 0 && (rule.Access.Restricts() || r.HasMiddlewares())
		if rule.Path != "/" && !rule.Callback && (isOwn || rule.Access.Restricts() && slices.ContainsFunc(r.Rules, isAbove)) {
			paths = append(paths, rule.Path)
		}
	}
	return paths
}
