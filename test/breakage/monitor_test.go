package breakage

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/needs"
	"homelab.internal/homelab-operator/test/internal/ntfy"
)

// notifyAfter is short, and yet longer than a controller takes for one step on a busy machine.
const notifyAfter = 5 * time.Second

// monitorsAll is set by `make test-monitor`. Without it, the monitor gets a sample of the table, and fewer rollouts.
var monitorsAll = os.Getenv("MONITOR_ALL") != ""

// A monitor is the real one, with probes and the rights of its component, and the ntfy server that it sends to.
type monitor struct {
	ntfy    *ntfy.Server
	metrics string
}

const topic = "sites"

func startMonitor(t *testing.T) *monitor {
	needs.Programs(t, "ntfy")
	c := shared.For(t)
	server := ntfy.Start(t, c)
	process := c.StartOperator(cluster.OperatorOptions{
		Components: []string{"external", "monitor", "traefik"},
		Args: []string{"monitor", "--notify", server.URL(topic), "--notify-after", notifyAfter.String(), "--metrics-address=127.0.0.1:0",
			"--probe", "--probe-interval=5s", "--dns-server", dns.Address(), "--ca-file", c.WriteFile("roots.pem", roots)},
		NoWait: true,
	})
	process.WaitLog("msg=monitoring")
	return &monitor{ntfy: server, metrics: "http://" + process.Address("metrics") + "/metrics"}
}

// mute is as an owner does while they build a site, or take it down.
func (s *site) mute(isMuted bool) {
	for _, ns := range s.namespaces {
		s.Patch(cluster.Namespaces, "", ns, fmt.Sprintf(`metadata: {annotations: {%s/monitor: "%t"}}`, cluster.Group, !isMuted))
	}
}

// states returns the lines of the metrics for a row's sites.
func (m *monitor) states(s *site) []string {
	response, err := http.Get(m.metrics)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	text, _ := io.ReadAll(response.Body) // What is cut off lacks the lines.
	return regexp.MustCompile(`(?m)^homelab_site_state\{.*namespace="`+s.ns+`".*$`).FindAllString(string(text), -1)
}

// watch unmutes a site that loads, and waits until the monitor has had the time to find fault with it.
func (m *monitor) watch(s *site) {
	s.mute(false)
	cluster.Eventually(s.t, func() error {
		if len(m.states(s)) == 0 {
			return fmt.Errorf("the monitor has no site in %s", s.ns)
		}
		return nil
	})
	time.Sleep(notifyAfter)
}

// about returns the messages that say something of a row. The gateway has a public address, so the monitor is right to tell
// of each new site that has no guard. That is no part of a breakage, nor is the guard that a fix takes off.
func (m *monitor) about(s *site) []ntfy.Message {
	isNews := func(section string) bool {
		isOpening := strings.Contains(section, "It can be reached")
		return strings.Contains(section, s.ns) && !strings.Contains(section, "It is new") && (!isOpening || !s.fixOpens)
	}
	return slices.DeleteFunc(m.ntfy.Messages(s.t, topic, s.ns), func(message ntfy.Message) bool {
		return !slices.ContainsFunc(strings.Split(message.Body, "\n\n"), isNews)
	})
}

// await waits for the row's nth message, and then for long enough that one more would have come.
func (m *monitor) await(s *site, n int) ntfy.Message {
	s.t.Helper()
	cluster.Eventually(s.t, func() error {
		if all := m.about(s); len(all) < n {
			return fmt.Errorf("want %d messages, got %q, with %q", n, all, m.states(s))
		}
		return nil
	})
	time.Sleep(2 * notifyAfter)
	all := m.about(s)
	if len(all) != n {
		s.t.Fatalf("want %d messages, got %q", n, all)
	}
	if n == 0 {
		return ntfy.Message{}
	}
	s.t.Logf("message %d: %s", n, all[n-1])
	return all[n-1]
}

// expectSays overlooks the spaces of no width that keep a message from mentioning anyone.
func expectSays(t *testing.T, message ntfy.Message, title string, words ...string) {
	t.Helper()
	if !regexp.MustCompile(title).MatchString(message.Title) {
		t.Errorf("the title does not match %s:\n%s", title, message)
	}
	for _, word := range words {
		if !strings.Contains(strings.ReplaceAll(message.Body, "\u200b", ""), word) {
			t.Errorf("the message does not say %q:\n%s", word, message)
		}
	}
}

// sample has a row of each sort: a cause in the objects, one that only a probe sees, and a site that opens.
var sample = []string{"app: scaled to zero", "DNS: no record", "guard: an old Ingress that leads around it", "guard: sign-in"}

func TestTheMonitorTellsEachBreakageOnce(t *testing.T) {
	var common *monitor
	// The rows that break the gateway have the same few causes, which one monitor would rightly take for flapping.
	beginRow := func(t *testing.T, alone bool) (*monitor, *site) {
		s := beginMuted(t, alone)
		if alone {
			return startMonitor(t), s
		}
		return common, s
	}
	for _, row := range breakages {
		if monitorsAll || slices.Contains(sample, row.name) {
			t.Run(row.name, func(t *testing.T) {
				m, s := beginRow(t, row.alone)
				m.checkBreakage(s, row)
			})
		}
	}
	for _, row := range healthySetUps {
		if monitorsAll || slices.Contains(sample, row.name) {
			t.Run("healthy "+row.name, func(t *testing.T) {
				m, s := beginRow(t, row.alone)
				m.checkHealthy(s, row)
			})
		}
	}
	common = startMonitor(t) // the parallel rows begin once this function has returned
}

func beginMuted(t *testing.T, alone bool) *site {
	s := begin(t, alone)
	s.mute(true)
	return s
}

func (m *monitor) checkBreakage(s *site, row breakage) {
	answer := row.answerOrUsual()
	s.fixOpens = row.fixOpens
	row.setUp.run(s)
	s.mute(true) // also a second namespace
	s.publish()
	defer s.mute(true)
	var before snapshot
	if len(row.damage) > 0 {
		s.awaitAnswer(s.url, answer)
		m.watch(s)
		before = s.snapshot()
		row.damage.run(s)
	} else {
		cluster.Eventually(s.t, func() error { return fails(s.url, s.expand(row.client), answer) })
		s.mute(false)
	}
	expectSays(s.t, m.await(s, 1), "Broken|Opened|Expiring", s.expandAll(row.says)...)

	fix := s.awaitStatus(true, func(r report) error { return r.blames(row.link, nil) }).cause().Fix
	switch {
	case row.repair != nil:
		row.repair.run(s)
	case s.applyFix(fix):
	case len(row.damage) > 0:
		before.restore(s, row.alone)
	default: // It has never worked, and the fix is advice.
		s.removeRoutes()
		expectSays(s.t, m.await(s, 2), "Removed")
		return
	}
	s.awaitAnswer(s.url, answer)
	expectSays(s.t, m.await(s, 2), "Back|Closed|Renewed")
}

func (m *monitor) checkHealthy(s *site, row healthy) {
	row.setUp.run(s)
	s.mute(true)
	s.publish()
	defer s.mute(true)
	s.awaitAnswer(s.url, row.answerOrUsual())
	m.watch(s)
	m.await(s, 0)
	// A new site has longer to come up, so the lack of a message is not enough.
	for _, line := range m.states(s) {
		isRival := strings.HasPrefix(row.name, "rival:") && !strings.Contains(line, `name="app"`) // which is broken indeed
		if !isRival && regexp.MustCompile(`state="(broken|pending)"`).MatchString(line) {
			s.t.Errorf("a false alarm is on its way: %s", line)
		}
	}
}
