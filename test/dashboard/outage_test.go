package dashboard

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"homelab.internal/homelab-operator/test/internal/browser"
	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/needs"
	"homelab.internal/homelab-operator/test/internal/scene"
)

// recordCounts notes each set of counts that the page ever shows, however briefly.
const recordCounts = `(window.counts = new Set(), new MutationObserver(() => counts.add(document.querySelector("#filters").textContent))
	.observe(document.body, {subtree: true, childList: true, characterData: true}), true)`

func TestAnOutageKeepsTheLastStatesAndSaysSo(t *testing.T) {
	t.Parallel()
	_, err := browser.Find()
	needs.SkipOn(t, err)
	c := scene.Start(t).In("default")
	h := &home{Cluster: c, client: client{t: t}, namespace: "default", hostname: "example.com"}
	address := fmt.Sprint("127.0.0.1:", cluster.FreePort(t))
	options := cluster.OperatorOptions{Args: []string{"--dashboard-address", address}, Components: []string{"dashboard"}}
	server := c.StartOperator(options)
	scene.Domain(c, "default", "home", h.hostname)
	h.publish("wiki")
	h.publish("photos")
	scene.Crash(c, "default", "photos")
	viewer := h.user("viewer", "cluster-admin", "")
	viewer.base = "http://" + address
	page := viewer.browse()
	page.Click(h.row("photos") + " .details")

	isLive := func() {
		page.WaitText("#live", "Live")
		page.WaitGone("#outage")
		page.WaitText(h.row("wiki")+" .badge", "Ready")
		page.WaitText(h.row("photos")+" .badge", "Broken")
	}
	isOffline := func(cause string) {
		page.WaitText("#live", "Offline")
		page.WaitText("#outage", cause+" does not answer. Trying again. What you see is from")
		page.WaitText(".stale .culprit", "CrashLoopBackOff")
	}
	isLive()
	page.WaitText(".culprit", "CrashLoopBackOff")
	page.Wait(recordCounts)

	must(t, syscall.Kill(c.APIServerPID(), syscall.SIGSTOP))
	isOffline("The cluster's API server")
	must(t, syscall.Kill(c.APIServerPID(), syscall.SIGCONT))
	isLive()

	c.StopAPIServer()
	isOffline("The cluster's API server")
	c.StartAPIServer()
	isLive()

	equal(t, "the exit code with a page open", server.Stop(), 0)
	isOffline("The dashboard's server")
	equal(t, "all counts that were shown", strings.Join(browser.Eval[[]string](page, "[...counts]"), "; "), "All sites2Ready1Pending0Broken1Open2")
	c.Delete(cluster.DomainServices, "default", "photos")
	c.Apply(site("new"))
	c.StartOperator(options)
	page.WaitText(h.row("new"), "new")
	page.WaitGone(h.row("photos"))
	page.WaitGone("#outage")

	c.StopAPIServer()
	page.Reload()
	page.WaitText("#list", "Trying again")
	page.WaitGone("#sign-in")
	c.StartAPIServer()
	page.WaitText(h.row("wiki")+" .badge", "Ready")
}

func TestWhatIsNotKnownIsNotCountedAsReady(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.publish("wiki")
	front := h.behindProxy()
	release := front.hold("GET /api/v1/diagnoses")
	page := front.browse()
	page.WaitText(h.row("wiki")+" .badge", "Checking")
	page.WaitText("#filters [data-value=unknown]", "1")
	page.WaitText("#filters [data-value=ok]", "0")
	equal(t, "the connection before the first diagnosis", page.Text("#live"), "")

	release()
	page.WaitText(h.row("wiki")+" .badge", "Partly checked") // This user may not read the gateway.
	page.WaitText("#filters [data-value=ok]", "0")
}
