package metrics

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestALabelsValueStaysText(t *testing.T) {
	for value, want := range map[string]string{
		"":                      `site{url="",kind="K"} 1`,
		"https://a.test/{x},y=": `site{url="https://a.test/{x},y=",kind="K"} 1`,
		`a",b="c`:               `site{url="a\",b=\"c",kind="K"} 1`,
		`^/a\`:                  `site{url="^/a\\",kind="K"} 1`,
		"a\nup 0":               `site{url="a\nup 0",kind="K"} 1`,
		"/blåbær":               `site{url="/blåbær",kind="K"} 1`,
	} {
		m := New()
		m.Add(func(g Gauges) { g.Set("site", 1, "url", value, "kind", "K") })
		reply := httptest.NewRecorder()
		m.Handler(func(context.Context) error { return nil }, false).ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		if !strings.Contains(reply.Body.String(), "\n"+want+"\n") {
			t.Errorf("%q: want the line %s in:\n%.300s", value, want, reply.Body)
		}
	}
}
