package monitor

import (
	"homelab.internal/homelab-operator/internal/metrics"
	"homelab.internal/homelab-operator/internal/monitor/incident"
)

// Collect gives nothing on a standby, and no site's state while the cluster cannot be read.
func (m *Monitor) Collect(out metrics.Gauges) {
	t := m.current.Load()
	if t == nil {
		return
	}
	incidents, waiting := t.counts()
	for _, class := range incident.Classes {
		out.Set("homelab_monitor_incidents", incidents[class], "class", string(class))
	}
	for _, r := range m.Receivers {
		out.Set("homelab_monitor_waiting_messages", waiting[r.Name], "receiver", r.Name)
	}
	if t.isBlind.Load() {
		return
	}
	for _, s := range t.watch.Standings() {
		site := []string{"kind", s.Kind, "namespace", s.Namespace, "name", s.Name, "host", s.Host, "url", s.URL}
		out.Set("homelab_site_state", 1, append(site, "state", string(s.State), "cause", s.Cause.Object().String(), "reason", s.Cause.Reason)...)
		if !s.Expires.IsZero() {
			out.Set("homelab_site_certificate_expiration_timestamp_seconds", float64(s.Expires.Unix()), site...)
		}
	}
}

func (t *term) counts() (incidents map[incident.Class]float64, waiting map[string]float64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	incidents = map[incident.Class]float64{}
	for _, open := range t.book.Open() {
		incidents[open.Class]++
	}
	waiting = map[string]float64{}
	for _, l := range t.outbox {
		for _, name := range l.To {
			waiting[name]++
		}
	}
	return incidents, waiting
}
