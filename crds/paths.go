package crds

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// PathSpec is an exception for a part of a site. What it leaves out is the site's.
type PathSpec struct {
	Path        string      `json:"path" schema:"required,max=256" doc:"A prefix of whole segments, written in full, below the site's path."`
	Destination Destination `json:"destination,omitzero" doc:"Where these requests go."`
	StripPrefix *bool       `json:"stripPrefix,omitzero" doc:"The app gets /x for <this path>/x. If left out, it gets what the site would give it."`
	Access      Access      `json:"access,omitzero" notNull:"{signIn: true}" doc:"Who gets in. Each field replaces the site's."`
}

// Redirect sends visitors to another address.
type Redirect struct {
	To        string `json:"to" schema:"required,max=270" doc:"A scheme and a host, such as https://example.com. The request's path and query are kept."`
	Permanent bool   `json:"permanent,omitzero" doc:"Answer 301, which browsers remember, and not 302."`
}

// pathRules let in what both Istio and Gateway API take literally.
func pathRules() []Rule {
	return []Rule{
		Matches(`^(/([-A-Za-z0-9._~!$&'()+,;=:@]|%[0-9a-fA-F]{2})+)*/?$`, "must be a prefix such as /api: start with /, percent-encode other characters, and leave out *, ?, # and //"),
		Avoids(`/\.\.?(/|$)|%2[fF]`, "must not have . or .. as a segment, or an encoded slash"),
	}
}

// Rules implements Ruled.
func (PathSpec) Rules() map[string][]Rule { return map[string][]Rule{"path": pathRules()} }

// Rules implements Ruled.
func (Redirect) Rules() map[string][]Rule {
	return map[string][]Rule{"to": {Matches(`^(?i:https?)://`+hostPattern+`(:[0-9]{1,5})?/?$`,
		"must be a scheme and a DNS name, such as https://example.com, with no path: the request's own is kept")}}
}

// Target returns the parts of a normalized redirect's address. The port is 0 for the scheme's own.
func (r Redirect) Target() (scheme, host string, port int32) {
	scheme, rest, _ := strings.Cut(r.To, "://")
	host, digits, _ := strings.Cut(rest, ":")
	number, _ := strconv.ParseUint(digits, 10, 16) // none is 0
	return scheme, host, int32(number)
}

func (r *Redirect) normalize() error {
	const field = "spec.redirect.to"
	to, err := url.Parse(r.To)
	if err != nil {
		return &FieldError{Field: field, Message: "must be a scheme and a DNS name, such as https://example.com"}
	}
	host, err := canonicalHost(field, to.Hostname())
	if err != nil {
		return err
	}
	if endsInNumber(host) {
		return &FieldError{Field: field, Message: "must have a DNS name, since gateways do not redirect to an IP address"}
	}
	r.To = to.Scheme + "://" + host
	if to.Port() == "" {
		return nil
	}
	port, err := strconv.ParseUint(to.Port(), 10, 16)
	if err != nil || port == 0 {
		return &FieldError{Field: field, Message: "must have a port from 1 to 65535, or none"}
	}
	if usual := map[string]uint64{"http": 80, "https": 443}; port != usual[to.Scheme] {
		r.To += fmt.Sprint(":", port)
	}
	return nil
}

// IsBelow reports whether a canonical path lies below another, by whole segments.
func IsBelow(path, parent string) bool {
	return path != parent && strings.HasPrefix(path, strings.TrimSuffix(parent, "/")+"/")
}

func (s *DomainServiceSpec) normalizePaths() (err error) {
	for i := range s.Paths {
		p := &s.Paths[i]
		field := fmt.Sprintf("spec.paths[%d]", i)
		p.Path, err = canonicalPath(field+".path", p.Path)
		if err != nil {
			return err
		}
		if !IsBelow(p.Path, s.Path) {
			example := strings.TrimSuffix(s.Path, "/") + "/api"
			return &FieldError{Field: field + ".path", Message: fmt.Sprintf("must lie below the site's path, %s, and be written in full, such as %s", s.Path, example)}
		}
		if slices.ContainsFunc(s.Paths[:i], func(earlier PathSpec) bool { return earlier.Path == p.Path }) {
			return &FieldError{Field: field + ".path", Message: fmt.Sprintf("%s is listed twice: put its settings into one entry", p.Path)}
		}
		if err := p.Destination.normalize(field + ".destination"); err != nil {
			return err
		}
		if err := p.Access.normalize(field + ".access"); err != nil {
			return err
		}
	}
	return nil
}
