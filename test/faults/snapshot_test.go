package faults

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
)

// A snapshot is a state without what differs between two right runs: UIDs, versions, times, hashes and cluster IPs.
type snapshot map[string][]string

// Each starts with a literal, which makes it many times faster than one with alternatives.
var incidentals = []*regexp.Regexp{
	regexp.MustCompile(`(case)\d+`), regexp.MustCompile(`(10\.96)\.\d+\.\d+`),
	regexp.MustCompile(`(-tls)-\w{12}`), regexp.MustCompile(`(-redirect)-\w{12}`), regexp.MustCompile(`(-external)-\w{12}`),
	regexp.MustCompile(`(guard)-?\w{12}(-?\w{12,13})?`),
}

func normalize(text string) string {
	for _, incidental := range incidentals {
		text = incidental.ReplaceAllString(text, "$1")
	}
	return text
}

func (s state) snapshot() snapshot {
	result := snapshot{}
	for id, o := range s {
		owner, _ := o.owner()
		lines := []string{fmt.Sprint("owner: ", owner), fmt.Sprint("labels: ", o.Labels), fmt.Sprint("annotations: ", o.Annotations),
			fmt.Sprint("finalizers: ", o.Finalizers), "spec: " + string(o.Spec)}
		if id.resource == domains || id.resource == domainServices {
			lines = append(lines, "url: "+o.Status.URL, "certificate: "+o.Status.Certificate, "access: "+o.Status.Access)
			for _, c := range o.Status.Conditions {
				c.LastTransitionTime = ""
				lines = append(lines, fmt.Sprintf("%+v", c))
			}
		}
		key := id.String()
		if o.isGuard() { // Only their hashes tell a site's guards apart.
			key += string(o.Spec)
		}
		result[normalize(key)] = strings.Split(normalize(strings.Join(lines, "\n")), "\n")
	}
	return result
}

// differs accepts anything where there is no clean run to compare with.
func (s state) differs(clean snapshot) error {
	if clean == nil || maps.EqualFunc(s.snapshot(), clean, slices.Equal) {
		return nil
	}
	return fmt.Errorf("the state differs from the clean run's (-clean +here):\n%s", cmp.Diff(clean, s.snapshot()))
}
