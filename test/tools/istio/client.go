package main

import (
	"net/netip"
	"slices"
	"strings"

	corev3 "github.com/envoyproxy/go-control-plane/envoy/config/core/v3"
	hcmv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/filters/network/http_connection_manager/v3"
	xffv3 "github.com/envoyproxy/go-control-plane/envoy/extensions/http/original_ip_detection/xff/v3"
)

const forwardedFor = "x-forwarded-for"

// findClient sets From to the address that Envoy takes for the client's, and appends the peer's to X-Forwarded-For.
func (s *stream) findClient(manager *hcmv3.HttpConnectionManager) {
	peer := s.From
	sent := s.headers.Get(forwardedFor)
	var entries []netip.Addr
	for text := range strings.SplitSeq(sent, ",") {
		if address, err := netip.ParseAddr(strings.TrimSpace(text)); err == nil {
			entries = append(entries, address)
		}
	}
	fromTheEnd := func(skipped int) {
		if skipped >= 0 && skipped < len(entries) {
			s.From = entries[len(entries)-1-skipped]
		}
	}

	var detection xffv3.XffConfig
	switch extensions := manager.OriginalIpDetectionExtensions; {
	case manager.GetUseRemoteAddress().GetValue():
		fromTheEnd(int(manager.XffNumTrustedHops) - 1)
	case len(extensions) == 0 && sent == "":
		return // a sidecar
	case len(extensions) != 1 || !s.unpack(extensions[0].TypedConfig, &detection) || detection.SkipXffAppend.GetValue():
		s.t.Fatal("cannot tell which address Envoy takes for the client's")
	case detection.XffTrustedCidrs == nil:
		fromTheEnd(int(detection.XffNumTrustedHops))
	default:
		s.skipProxies(detection.XffTrustedCidrs.Cidrs, entries)
	}
	s.headers.Set(forwardedFor, strings.TrimPrefix(sent+","+peer.String(), ","))
}

// skipProxies goes back through the entries for as long as each was added by a proxy that is trusted.
func (s *stream) skipProxies(trusted []*corev3.CidrRange, entries []netip.Addr) {
	for _, entry := range slices.Backward(entries) {
		if slices.ContainsFunc(trusted, s.isIn) {
			s.From = entry
		}
	}
}
