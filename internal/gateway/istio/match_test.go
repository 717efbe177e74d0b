package istio

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// hits is how Envoy reads the matches: a regex must cover the whole path.
func hits(all []match, request string) bool {
	return slices.ContainsFunc(all, func(m match) bool {
		return m.URI.Exact == request || m.URI.Prefix != "" && strings.HasPrefix(request, m.URI.Prefix) ||
			m.URI.Regex != "" && regexp.MustCompile("^(?:"+m.URI.Regex+")$").MatchString(request)
	})
}

func under(request, path string) bool { return request == path || strings.HasPrefix(request, path+"/") }

func TestMatches(t *testing.T) {
	all := matches("/api", []string{"/api/v2"})
	for request, want := range map[string]bool{
		"/api": true, "/api/": true, "/api/v": true, "/api/v1/x": true, "/api/v22": true,
		"/api/v2": false, "/api/v2/": false, "/api/v2/x": false, "/apiary": false, "/": false,
	} {
		if hits(all, request) != want {
			t.Errorf("%s: want %t from %v", request, want, all)
		}
	}
}

func TestOnlyTheLongestPathMatches(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		extend := func(path string, segments int) string {
			for range segments {
				path += "/" + []string{"a", "ab", "a.", "b", "-", "(A+"}[random.IntN(6)]
			}
			return path
		}
		var nested []string
		for range random.IntN(5) {
			nested = append(nested, extend("/a", 1+random.IntN(2)))
		}
		all := matches("/a", nested)
		for range 30 {
			request := extend("/a", random.IntN(4)) + []string{"", "/", "x"}[random.IntN(3)]
			want := under(request, "/a") && !slices.ContainsFunc(nested, func(inner string) bool { return under(request, inner) })
			if hits(all, request) != want {
				t.Fatalf("seed %d: %s beside %v: want %t from %v", seed, request, nested, want, all)
			}
		}
	}
}
