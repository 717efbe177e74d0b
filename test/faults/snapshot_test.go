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

var incidental = regexp.MustCompile(`case\d+-|(tls|redirect|external)-[a-z2-7]{12}|10\.96\.\d+\.\d+`)

func (s state) snapshot() snapshot {
	result := snapshot{}
	for id, o := range s {
		owner, _ := o.owner()
		lines := []string{fmt.Sprint("owner: ", owner), fmt.Sprint("labels: ", o.Labels), fmt.Sprint("annotations: ", o.Annotations),
			fmt.Sprint("finalizers: ", o.Finalizers), "spec: " + string(o.Spec)}
		if id.resource == domains || id.resource == services {
			lines = append(lines, "url: "+o.Status.URL, "certificate: "+o.Status.Certificate)
			for _, c := range o.Status.Conditions {
				c.LastTransitionTime = ""
				lines = append(lines, fmt.Sprintf("%+v", c))
			}
		}
		result[incidental.ReplaceAllString(id.String(), "$1")] = strings.Split(incidental.ReplaceAllString(strings.Join(lines, "\n"), "$1"), "\n")
	}
	return result
}

// differs accepts anything where there is no clean run to compare with.
func (s snapshot) differs(clean snapshot) error {
	if clean == nil || maps.EqualFunc(s, clean, slices.Equal) {
		return nil
	}
	return fmt.Errorf("the state differs from the clean run's (-clean +here):\n%s", cmp.Diff(clean, s))
}
