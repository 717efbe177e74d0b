// Screenshot makes docs/dashboard.png: the real page, on a real API server with made-up sites.
//
//	cd test && go run ./dashboard/screenshot [-all DIR]
package main

import (
	"flag"
	"os"
	"path/filepath"

	"homelab.internal/homelab-operator/test/cluster"
	"homelab.internal/homelab-operator/test/dashboard/browser"
	"homelab.internal/homelab-operator/test/dashboard/scene"
)

func main() {
	all := flag.String("all", "", "also put the other views, the dark scheme and a phone's width into this `directory`")
	flag.Parse()
	os.Exit(cluster.Main(func(t cluster.T) {
		c := scene.Start(t)
		c.StartOperator(cluster.OperatorOptions{Admin: true})
		furnish(c)
		_, address, token := scene.Dashboard(c, cluster.OperatorOptions{Config: c.Config})
		page := browser.Open(t, address+"/?token="+token+"#/domainservices/media/photos")
		save := func(path string) {
			if err := os.WriteFile(path, page.Screenshot(), 0o644); err != nil {
				t.Fatalf("%v", err)
			}
			t.Logf("wrote %s", path)
		}

		page.Resize(1280, 950, 1.5)
		page.WaitText(".culprit", "What to do")
		page.WaitText("#filters [data-value=broken]", "1")
		page.WaitGone(".badge.pending, .badge.unknown")
		save(filepath.Join(cluster.Root(t), "docs", "dashboard.png"))
		if *all != "" {
			tour(page, func(name string) { save(filepath.Join(*all, name+".png")) })
		}
	}))
}

func furnish(c *cluster.Cluster) {
	c.Namespace("homelab")
	scene.Domain(c, "homelab", "home", "home.example.com")
	scene.Domain(c, "homelab", "public", "example.org")
	for _, site := range []struct {
		namespace, name, domain, subdomain, app string
		port                                    int
	}{
		{"media", "photos", "home", "photos", "immich", 2283},
		{"media", "films", "home", "films", "jellyfin", 8096},
		{"office", "papers", "home", "papers", "paperless", 8000},
		{"homelab", "graphs", "home", "graphs", "grafana", 3000},
		{"homelab", "house", "home", "house", "home-assistant", 8123},
		{"office", "blog", "public", "@", "ghost", 2368},
		{"office", "git", "public", "git", "forgejo", 3000},
	} {
		scene.App(c, c.Namespace(site.namespace), site.app, site.port)
		c.In(site.namespace).Applyf(`{apiVersion: homelab.internal/v1, kind: DomainService, metadata: {name: %s},
  spec: {domain: homelab/%s, subdomain: %q, destination: {host: %s, port: {number: %d}}}}`,
			site.name, site.domain, site.subdomain, site.app, site.port)
		c.WaitReady(cluster.DomainServices, site.namespace, site.name)
	}
	scene.Crash(c, "media", "immich")
	scene.App(c, "media", "navidrome", 4533)
}

func tour(page *browser.Page, save func(name string)) {
	for _, view := range []struct {
		name, scheme  string
		width, height int64
	}{{"light", "light", 1280, 800}, {"dark", "dark", 1280, 800}, {"phone", "light", 375, 760}} {
		page.Prefer(view.scheme)
		page.Resize(view.width, view.height, 1)
		save(view.name + "-detail")
		page.Click("[data-action=edit]")
		page.WaitText("#editor", "Edit")
		save(view.name + "-edit")
		page.Click("#editor [data-action=cancel]")
		page.Click("#detail .close")
		page.WaitGone("#detail")
		save(view.name + "-list")
		page.Click("[data-action=publish]")
		page.Choose("#publish-namespace", "media")
		page.Choose("#publish-service", "navidrome")
		save(view.name + "-publish")
		page.Click("#publish [data-action=cancel]")
		page.Click(`[data-key="domainservices/media/photos"] .details`)
		page.WaitText(".culprit", "What to do")
	}
	page.Click("#sign-out")
	page.WaitText("#sign-in", "Sign in")
	save("phone-sign-in")
}
