package metrics

import (
	"slices"
	"strings"

	exposition "github.com/VictoriaMetrics/metrics"
)

var labelValue = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// series names a metric with its labels, which come as pairs of name and value.
func series(metric string, labels ...string) string {
	var pairs []string
	for label := range slices.Chunk(labels, 2) {
		pairs = append(pairs, label[0]+`="`+labelValue.Replace(label[1])+`"`)
	}
	return metric + "{" + strings.Join(pairs, ",") + "}"
}

// Gauges are worked out anew for each scrape, so what is deleted leaves no series behind.
type Gauges struct{ set *exposition.Set }

// Set gives a gauge its value. Its labels come as pairs of name and value.
func (g Gauges) Set(metric string, value float64, labels ...string) {
	g.set.GetOrCreateGauge(series(metric, labels...), nil).Set(value)
}
