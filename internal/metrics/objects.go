package metrics

import (
	"cmp"
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

// Objects says where to find the objects that an instance reconciles.
type Objects struct {
	Registry *resources.Registry
	Sites    *site.Sites
	Selector labels.Selector
}

// objectCollector reads the cache at each scrape, so a deleted object leaves no series behind.
type objectCollector struct {
	ctx context.Context
	Objects
}

var (
	objectsDesc = prometheus.NewDesc("homelab_operator_objects", "Objects, by kind and by the status and reason of Ready.", []string{"kind", "ready", "reason"}, nil)
	expiryDesc  = prometheus.NewDesc("homelab_operator_certificate_expiration_timestamp_seconds", "When a Domain's certificate expires.", []string{"namespace", "domain"}, nil)
)

func (*objectCollector) Describe(out chan<- *prometheus.Desc) {
	out <- objectsDesc
	out <- expiryDesc
}

func (c *objectCollector) Collect(out chan<- prometheus.Metric) {
	// What has not synced is left out, and does not hold up the scrape.
	ctx, cancel := context.WithTimeout(c.ctx, 100*time.Millisecond)
	defer cancel()
	for _, t := range []resources.Type{c.Sites.Domains.Type, c.Sites.DomainServices.Type} {
		objects, _ := c.Registry.List(ctx, t)
		counts := map[[2]string]float64{}
		for _, o := range objects {
			if !c.Selector.Matches(o.Labels) {
				continue
			}
			status, _ := resources.Decode[struct {
				crds.Status
				crds.DomainStatus
			}](o.Status)
			ready := conditions.Find(status.Conditions, conditions.Ready)
			counts[[2]string{cmp.Or(ready.Status, "Unknown"), ready.Reason}]++
			if status.Certificate == "" {
				continue
			}
			certificate, _ := c.Registry.Get(ctx, site.Certificates, crds.Reference(status.Certificate, o.Namespace))
			if end := site.CertificateStatusOf(certificate).NotAfter; !end.IsZero() {
				out <- prometheus.MustNewConstMetric(expiryDesc, prometheus.GaugeValue, float64(end.Unix()), o.Namespace, o.Name)
			}
		}
		for by, n := range counts {
			out <- prometheus.MustNewConstMetric(objectsDesc, prometheus.GaugeValue, n, t.Kind, by[0], by[1])
		}
	}
}
