package main

import (
	"net/http"
	"regexp"

	corev3 "github.com/envoyproxy/go-control-plane/envoy/config/core/v3"
	routev3 "github.com/envoyproxy/go-control-plane/envoy/config/route/v3"

	"istio.io/istio/pkg/test"
)

func toHeader(values map[string]string) http.Header {
	headers := http.Header{}
	for name, value := range values {
		headers.Set(name, value)
	}
	return headers
}

// A headerLevel is a part of a route's configuration that can change headers.
type headerLevel interface {
	GetRequestHeadersToRemove() []string
	GetRequestHeadersToAdd() []*corev3.HeaderValueOption
	GetResponseHeadersToRemove() []string
	GetResponseHeadersToAdd() []*corev3.HeaderValueOption
}

// headerLevels are in the order in which Envoy applies them.
func headerLevels(host *routev3.VirtualHost, route *routev3.Route) (levels []headerLevel) {
	for _, cluster := range route.GetRoute().GetWeightedClusters().GetClusters() {
		levels = append(levels, cluster)
	}
	return append(levels, route, host)
}

var variable = regexp.MustCompile(`%[^%]*%?`)

func changeHeaders(t test.Failer, headers http.Header, remove []string, add []*corev3.HeaderValueOption) {
	for _, name := range remove {
		headers.Del(name)
	}
	for _, option := range add {
		value := variable.ReplaceAllStringFunc(option.Header.Value, func(text string) string {
			if text == "%%" {
				return "%"
			}
			return "(a variable)"
		})
		switch option.AppendAction {
		case corev3.HeaderValueOption_APPEND_IF_EXISTS_OR_ADD:
			headers.Add(option.Header.Key, value)
		case corev3.HeaderValueOption_OVERWRITE_IF_EXISTS_OR_ADD:
			headers.Set(option.Header.Key, value)
		default:
			t.Fatalf("cannot follow %v", option)
		}
	}
}
