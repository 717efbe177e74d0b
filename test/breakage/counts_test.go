package breakage

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestTheDocsCountTheTable(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(cluster.Root(t), "docs", "diagnosis.md"))
	if err != nil {
		t.Fatal(err)
	}
	for phrase, count := range map[string]int{"ways to break a site": len(breakages), "healthy set-ups": len(healthySetUps)} {
		if match := regexp.MustCompile(`(\d+) ` + phrase).FindSubmatch(page); match == nil || string(match[1]) != fmt.Sprint(count) {
			t.Errorf("docs/diagnosis.md must say \"%d %s\"", count, phrase)
		}
	}
	if len(healthySetUps) < len(breakages) {
		t.Errorf("%d healthy set-ups are too few for %d breakages: false alarms need as much testing", len(healthySetUps), len(breakages))
	}
}
