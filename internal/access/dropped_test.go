package access

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/gateway/gatewaytest"
	"homelab.internal/homelab-operator/internal/route"
)

// guardsOf takes the fields of a Domain, after its name and a colon, and those of a site.
func guardsOf(t *testing.T, domain, site string) []crds.Guard {
	t.Helper()
	name, fields, _ := strings.Cut(domain, ": ")
	d := gatewaytest.Domain(t, fields)
	d.Name = name
	spec := gatewaytest.Decode[crds.DomainServiceSpec](t, "{subdomain: a, "+site+"}")
	if err := spec.Normalize(); err != nil {
		t.Fatal(err)
	}
	return Guards(d, "apps", &spec)
}

func recorded(guards []crds.Guard) []crds.Guard {
	return ToRecord(guards, func(name string) bool { return !strings.HasSuffix(name, "/compress") })
}

func TestAGuardComesOffOnlyWhereASpecSaysSo(t *testing.T) {
	const (
		on       = "access: {signIn: true}"
		off      = "access: {signIn: false}"
		lan      = "access: {allowFrom: [10.0.0.0/8]}"
		desk     = "access: {allowFrom: [10.0.0.1]}"
		everyone = `access: {allowFrom: [0.0.0.0/0, "::/0"]}`
		home     = "home: "
		other    = "other: "
	)
	admin := func(access string) string { return "paths: [{path: /admin, " + access + "}]" }
	for name, c := range map[string]struct{ domain, site, newDomain, newSite, want string }{
		"nothing to lose":                     {domain: home, newDomain: other},
		"the site's is deleted":               {domain: home, site: on, newDomain: home, want: "signIn: false in the site's access"},
		"the site opens":                      {domain: home, site: on, newDomain: home, newSite: off},
		"the Domain's is deleted":             {domain: home + on, newDomain: home, want: "of the site or of Domain infra/home"},
		"the Domain opens":                    {domain: home + on, newDomain: home + off},
		"the site opens under its Domain":     {domain: home + on, newDomain: home, newSite: off},
		"a move to an open Domain":            {domain: home + on, newDomain: other, want: "in the site's access"},
		"a move to a Domain that says open":   {domain: home + on, newDomain: other + off, want: "in the site's access"},
		"a move to a guarded Domain":          {domain: home + on, newDomain: other + on},
		"a guard moves to the Domain":         {domain: home, site: on, newDomain: home + on},
		"a guard moves to the site":           {domain: home + lan, newDomain: home, newSite: lan},
		"the Domain's line is not the site's": {domain: home, site: on, newDomain: home + off, want: "in the site's access"},
		"one guard for another":               {domain: home, site: on, newDomain: home, newSite: lan, want: "its sign-in"},

		"a list is deleted":            {domain: home, site: lan, newDomain: home, want: `allowFrom: [0.0.0.0/0, "::/0"]`},
		"a list is lifted":             {domain: home, site: lan, newDomain: home, newSite: everyone},
		"a list is widened":            {domain: home, site: desk, newDomain: home, newSite: lan},
		"a list falls to a wider one":  {domain: home + lan, site: desk, newDomain: home + lan, want: "allowFrom: [10.0.0.0/8]"},
		"a list falls to a narrow one": {domain: home + desk, site: lan, newDomain: home + desk},

		"a path is deleted":               {domain: home, site: admin(on), newDomain: home, want: "/admin would lose"},
		"a path loses its access":         {domain: home, site: admin(on), newDomain: home, newSite: admin(""), want: "{path: /admin, access: {signIn: false}}"},
		"a path opens":                    {domain: home, site: admin(on), newDomain: home, newSite: admin(off)},
		"a path goes as the site opens":   {domain: home, site: admin(on), newDomain: home, newSite: off},
		"a path falls to an earlier line": {domain: home + on, site: off + ", " + admin(on), newDomain: home + on, newSite: off, want: "{path: /admin"},
		"a path is added":                 {domain: home, site: on, newDomain: home, newSite: on + ", " + admin(off)},
		"an open path goes":               {domain: home, site: on + ", " + admin(off), newDomain: home, newSite: on},
		"a site moves with its guard":     {domain: home, site: "path: /a, " + on, newDomain: home, newSite: "path: /b, " + on},
		"a site moves without it":         {domain: home, site: "path: /a, " + on, newDomain: home, newSite: "path: /b", want: "/b would lose"},

		"enforced ends under a line that says open": {domain: home + "access: {signIn: true, enforced: true}", site: off, newDomain: home + on, newSite: off},

		"a Middleware is deleted":        {domain: home, site: "middlewares: [auth]", newDomain: home, want: "apps/auth"},
		"a Middleware leaves a list":     {domain: home, site: "middlewares: [auth, compress]", newDomain: home, newSite: "middlewares: [compress]"},
		"a harmless one is deleted":      {domain: home, site: "middlewares: [compress]", newDomain: home},
		"the Domain's is deleted, too":   {domain: home + "middlewares: [auth]", site: "middlewares: [compress]", newDomain: home, newSite: "middlewares: [compress]", want: "the site or Domain"},
		"the Domain's list is emptied":   {domain: home + "middlewares: [auth]", newDomain: home + "middlewares: []"},
		"it is not on the new Domain":    {domain: home + "middlewares: [auth]", newDomain: other + "middlewares: []", want: "middlewares: [] in the site"},
		"the site does without":          {domain: home + "middlewares: [auth]", newDomain: other, newSite: "middlewares: []"},
		"a Middleware moves to the site": {domain: home + "middlewares: [auth]", newDomain: home, newSite: "middlewares: [infra/auth]"},
	} {
		err := Dropped(recorded(guardsOf(t, c.domain, c.site)), guardsOf(t, c.newDomain, c.newSite))
		if c.want == "" && err != nil || c.want != "" && !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestNoFieldThatGoesMissingLetsMoreVisitorsIn(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 3))
	signIns := []*bool{nil, new(true), new(false)}
	lists := [][]string{nil, {"10.0.0.0/8"}, {"10.0.0.1/32"}, {"0.0.0.0/0", "::/0"}}
	paths := []string{"/", "/a", "/a/b", "/c"}
	closed := 0
	for range 20_000 {
		before := []crds.Guard{{Domain: "infra/home"}}
		for _, path := range paths {
			before = append(before, crds.Guard{Path: path})
		}
		for i := range before {
			before[i].SignIn = signIns[random.IntN(len(signIns))]
			before[i].AllowFrom = lists[random.IntN(len(lists))]
		}
		now := slices.Clone(before)
		switch i := random.IntN(len(now)); random.IntN(3) {
		case 0:
			now[i].SignIn = nil
		case 1:
			now[i].AllowFrom = nil
		case 2:
			i = max(i, ofSite+1)
			now = slices.Delete(now, i, i+1)
		}
		opens := slices.ContainsFunc(paths, func(path string) bool {
			was, is := At(before, path), At(now, path)
			return was.SignIn && !is.SignIn || is.HasMoreRanges(was)
		})
		if err := Dropped(recorded(before), now); opens != (err != nil) {
			t.Fatalf("it opens: %v, and got %v\nfrom %+v\nto   %+v", opens, err, before, now)
		}
		if opens {
			closed++
		}
	}
	if closed < 1000 {
		t.Errorf("only %d edits would have opened a site", closed)
	}
}

func TestAGuardOfFormat2IsNotLostInAnUpgrade(t *testing.T) {
	home := route.Ref{Namespace: "infra", Name: "home"}
	for _, c := range []struct {
		words, site string
		closed      bool
	}{
		{words: "SignIn", closed: true},
		{words: "SignIn(partly)", closed: true},
		{words: "SignIn,AllowList", site: "access: {signIn: true}", closed: true},
		{words: "Middlewares", closed: true},
		{words: "SignIn(partly)", site: "paths: [{path: /a, access: {signIn: true}}]"},
		{words: "SignIn", site: "access: {signIn: false}"},
		{words: "Middlewares", site: "middlewares: []"},
	} {
		now := guardsOf(t, "home: ", c.site)
		if err := Dropped(FromFormat2(c.words, home, now), now); (err != nil) != c.closed {
			t.Errorf("%s, and now {%s}: got %v", c.words, c.site, err)
		}
	}
}
