package route

import (
	"math/rand/v2"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/internal/visitors"
)

var parameter = regexp.MustCompile(`;[^/]*`)

// asAnAppReadsIt does all that some app does to a path.
func asAnAppReadsIt(request string) string {
	for range 2 { // behind a second proxy
		if decoded, err := url.PathUnescape(request); err == nil {
			request = decoded
		}
	}
	segments := strings.Split(parameter.ReplaceAllString(strings.ReplaceAll(request, `\`, "/"), ""), "/")
	for i, segment := range segments {
		if name := strings.TrimRight(segment, ". \t\n"); name != "" {
			segments[i] = name
		}
	}
	return strings.ToLower(path.Clean(strings.Join(segments, "/")))
}

func ruleFor(r Route, request string) (found Rule) {
	for _, rule := range r.Rules {
		if strings.HasPrefix(request+"/", strings.TrimSuffix(rule.Path, "/")+"/") && len(rule.Path) > len(found.Path) {
			found = rule
		}
	}
	return found
}

func isRefused(r Route) func(request string) bool {
	var all []*regexp.Regexp
	for _, regex := range Disguises(r.GuardedPaths(), r.Paths()) {
		all = append(all, regexp.MustCompile(regex))
	}
	return func(request string) bool {
		return slices.ContainsFunc(all, func(regex *regexp.Regexp) bool { return regex.MatchString(request) })
	}
}

var (
	guarded = visitors.Access{SignIn: true}
	sites   = []Route{
		{Rules: []Rule{{Path: "/", Access: guarded}, {Path: "/a"}}},
		{Rules: []Rule{{Path: "/"}, {Path: "/a", Access: guarded}}},
		{Rules: []Rule{{Path: "/"}, {Path: "/a/b", Access: guarded}, {Path: "/a/b/c"}}},
	}
)

func TestNoSpellingOfAGuardedPathTakesAnOpenRule(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"/", "/", "/", "a", "a", "b", "b", "c", "..", ".", "%2e", "%2F", "%5c", `\`, ";", ";x", "%3B", "\n", "A", "B", " ", "%20", "%09", "%2561", "%252f"}
	for _, site := range sites {
		refuses := isRefused(site)
		disguises := 0
		for range 150_000 {
			request := "/"
			for range random.IntN(8) {
				request += pieces[random.IntN(len(pieces))]
			}
			if ruleFor(site, request).Access.SignIn || !ruleFor(site, asAnAppReadsIt(request)).Access.SignIn {
				continue
			}
			disguises++
			if !refuses(request) {
				t.Fatalf("with the paths %v, %s takes an open rule and reads as %s", site.Paths(), request, asAnAppReadsIt(request))
			}
		}
		if disguises < 20 {
			t.Errorf("only %d disguises were tried for %v", disguises, site.Paths())
		}
	}
}

func TestOrdinaryPathsAreNotRefused(t *testing.T) {
	for _, site := range sites {
		refuses := isRefused(site)
		for _, request := range []string{"/", "/a", "/a/b/", "/ab;x", "/a/b/c/group%2Fproject", "/x/.well-known/y", "/x/a..b", "/x//y", "/x;jsessionid=1", "/About", "/a.css", "/a%20x", "/x/https%253A"} {
			if refuses(request) {
				t.Errorf("with the paths %v, %s is refused", site.Paths(), request)
			}
		}
	}
}

func TestAPathOfFourSegmentsFitsAGateway(t *testing.T) {
	site := Route{Rules: []Rule{{Path: strings.Repeat("/administration", 4), Access: guarded}}}
	for _, regex := range Disguises(site.GuardedPaths(), nil) {
		if len(regex) > MaxRegex {
			t.Errorf("%d bytes", len(regex))
		}
	}
}

func TestTwoPathsThatDifferOnlyInCaseAreBothServed(t *testing.T) {
	refuses := isRefused(Route{Rules: []Rule{{Path: "/"}, {Path: "/admin", Access: guarded}, {Path: "/Admin", Access: guarded}}})
	for request, want := range map[string]bool{"/admin/x": false, "/Admin/x": false, "/ADMIN": true, "/AdMin/x": true, "/aDmin": true, "/Administer": false} {
		if refuses(request) != want {
			t.Errorf("%s is refused: %v", request, !want)
		}
	}
}

func TestSpellings(t *testing.T) {
	got := SignIn{IdentityHeaders: []string{"X-Auth-User", "Authorization", "Token"}}.Spellings()
	if want := []string{"X-Auth-User", "Token", "X_auth_user", "X-Auth_user", "X_auth-User"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
