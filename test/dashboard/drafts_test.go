package dashboard

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"homelab.internal/homelab-operator/test/internal/cluster"
	"homelab.internal/homelab-operator/test/internal/scene"
)

func TestAnAnswerBelongsToTheFormThatAsked(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	scene.App(h.Cluster, h.namespace, "wiki", 80)
	front := h.behindProxy()
	release := front.hold("PUT /")
	page := front.browse()
	fill := func(subdomain string) {
		page.Click("[data-action=publish]")
		page.Choose("#field-service", "wiki")
		page.Fill("#field-subdomain", subdomain)
		page.WaitText("#editor-checked", "Nothing stands in the way")
	}
	fill("first")
	page.Click("#editor-save")
	<-front.held
	page.Click("#editor [data-action=cancel]")
	fill("second")

	release()
	page.WaitText("#toast", "Published first."+h.hostname)
	page.WaitText("#field-address", "second."+h.hostname)
	equal(t, "the sites", keys(h.List(cluster.DomainServices, h.namespace)), h.namespace+"/first")
	page.Click("#editor-save")
	page.WaitText("#toast", "Published second."+h.hostname)
}

func TestASaveOutlastsChoicesThatArriveLate(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.publish("wiki")
	scene.App(h.Cluster, h.namespace, "files", 80)
	front := h.behindProxy()
	page := front.browse()
	page.Click(h.row("wiki") + " .details")
	page.WaitText("#detail .actions", "Edit")
	releaseChoices := front.hold("GET /api/v1/services")
	releaseCheck := front.hold("POST /api/v1/namespaces/" + h.namespace + "/domainservices/wiki/preview")
	page.Click("[data-action=edit]")
	page.Fill("#field-subdomain", "docs")
	page.Click("#editor-save")

	releaseChoices()
	page.WaitText("#field-service", "files")
	releaseCheck()
	page.WaitText("#toast", "Published docs."+h.hostname)
}

func TestUnsavedTextIsKept(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.publish("wiki")
	page := h.browse()
	page.Click(h.row("wiki") + " .details")
	page.Click("[data-action=edit]")
	const typed = "subdomain: docs # half done"
	editYAML(page, "subdomain: wiki", typed)

	page.Press(kb.Escape)
	page.WaitGone("#editor")
	page.Click("[data-action=edit]")
	page.WaitText("#editor-resumed", "unsaved")
	page.WaitValue("#editor-yaml", typed)

	h.Delete(cluster.ServiceAccounts, h.namespace, "tenant")
	page.WaitText("#sign-in-error", "to go on with your changes")
	page.Fill("#token", h.ServiceAccount(h.namespace, "tenant").BearerToken)
	page.Press(kb.Enter)
	page.WaitValue("#editor-yaml", typed)

	page.Click("#editor [data-action=cancel]")
	page.Click("[data-action=edit]")
	page.WaitValue("#field-subdomain", "wiki")
	page.WaitGone("#editor-resumed")
}

func TestAConflictOffersTheNewVersionAndKeepsYours(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.publish("wiki")
	page := h.browse()
	page.Click(h.row("wiki") + " .details")
	page.Click("[data-action=edit]")
	editYAML(page, "number: 80", "8080")
	page.Fill("#editor-yaml", strings.Replace(page.Value("#editor-yaml"), "port:\n      8080", "port: 8080", 1))
	page.Click("#editor-check")
	page.WaitText("#editor [role=alert]", "line 9: spec.destination.port: must be of type object")

	h.Patch(cluster.DomainServices, h.namespace, "wiki", `{spec: {subdomain: docs}}`)
	page.Click("#editor-save")
	page.WaitText("#editor [role=alert]", "Someone has changed this DomainService")
	page.Click("#editor-reload")
	page.WaitValue("#editor-yaml", "subdomain: docs")
	page.WaitValue("#editor-yours", "port: 8080")
	page.Click("#editor-save")
	page.WaitGone("#editor")
}
