package route

import (
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var parameter = regexp.MustCompile(`;[^/]*`)

// asAnAppReadsIt does all that some app does to a path.
func asAnAppReadsIt(request string) string {
	decoded := strings.NewReplacer("%2f", "/", "%2F", "/", "%5c", "/", "%5C", "/", `\`, "/", "%2e", ".", "%2E", ".", "%3B", ";").Replace(request)
	return path.Clean(parameter.ReplaceAllString(decoded, ""))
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
	refused := regexp.MustCompile(strings.Join(r.Evasions(func(path string) string { return path }), "|"))
	return refused.MatchString
}

var (
	guarded = Access{SignIn: true}
	sites   = []Route{
		{Rules: []Rule{{Path: "/", Access: guarded}, {Path: "/a"}}},
		{Rules: []Rule{{Path: "/"}, {Path: "/a", Access: guarded}}},
		{Rules: []Rule{{Path: "/"}, {Path: "/a/b", Access: guarded}, {Path: "/a/b/c"}}},
	}
)

func TestNoSpellingOfAGuardedPathTakesAnOpenRule(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"/", "/", "/", "a", "a", "b", "b", "c", "..", ".", "%2e", "%2F", "%5c", `\`, ";", ";x", "%3B", "\n"}
	for _, site := range sites {
		refuses := isRefused(site)
		disguises := 0
		for range 100_000 {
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
		for _, request := range []string{"/", "/a", "/a/b/", "/ab;x", "/a/b/c/group%2Fproject", "/x/.well-known/y", "/x/a..b", "/x//y", "/x;jsessionid=1"} {
			if refuses(request) {
				t.Errorf("with the paths %v, %s is refused", site.Paths(), request)
			}
		}
	}
}

func TestAPathOfFourSegmentsFitsAGateway(t *testing.T) {
	site := Route{Rules: []Rule{{Path: strings.Repeat("/administration", 4), Access: guarded}}}
	for _, regex := range site.Evasions(func(path string) string { return path }) {
		if len(regex) > MaxRegex {
			t.Errorf("%d bytes", len(regex))
		}
	}
}

func TestSpellings(t *testing.T) {
	got := SignIn{IdentityHeaders: []string{"X-Auth-User", "Token"}}.Spellings()
	if want := []string{"X-Auth-User", "Token", "X_auth_user", "X-Auth_user", "X_auth-User"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
