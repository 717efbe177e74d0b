package simulator

import (
	"fmt"
	"slices"
	"strings"
)

// The cluster as the API server has it. Nothing in this file knows package claim.

type key struct{ namespace, name string }

func (k key) String() string { return k.namespace + "/" + k.name }

type kind int

const (
	domains kind = iota
	sites
	gateways
	routes
	kinds
)

// An id names an object. A Domain's gateway object and a site's route have their owner's key, once in each family.
type id struct {
	kind
	key
	family string
}

func (i id) String() string {
	return fmt.Sprint([]string{"Domain", "site", "Gateway", "route"}[i.kind], " ", i.key, " ", i.family)
}

// A choice is how a Domain picks its gateway. All that have the same proxy share their names.
type choice struct {
	name, family, proxy string
	byRef, missing      bool
}

var (
	firstClass  = &choice{name: "class 1", family: "api", proxy: "traefik"}
	secondClass = &choice{name: "class 2", family: "api", proxy: "envoy"}
	byRef       = &choice{name: "ref", family: "api", proxy: "traefik", byRef: true}
	istio       = &choice{name: "istio", family: "istio", proxy: "istio"}
	typo        = &choice{name: "typo", family: "api", missing: true}
)

func (c *choice) String() string { return c.name }

// An object is never changed once it is stored.
type object struct {
	id
	uid, version int
	created      int64
	invalid      bool
	// allowed is allowedNamespaces, of a Domain or a site.
	allowed []string

	// A Domain, and its gateway object.
	hostname                string
	choice                  *choice
	allowExternal, enforced bool
	under                   []string

	// A site, and its route.
	domain                      key
	subdomains, hosts, paths    []string
	external, guarded, saysOpen bool
	// blocked means that its Service is missing.
	blocked bool

	// A route.
	on         []attachment
	above      []string
	closed     bool
	guardedFor string

	// A child. orphan means that it has no owner reference.
	orphan, forged bool
}

type attachment struct {
	domain   key
	hostname string
	choice   *choice
	under    []string
}

func (o *object) String() string {
	flags := ""
	for i, is := range []bool{o.invalid, o.allowExternal, o.enforced, o.external, o.guarded, o.saysOpen, o.blocked, o.closed, o.orphan, o.forged} {
		if is {
			flags += " " + strings.Fields("invalid allowExternal enforced external guarded saysOpen blocked closed orphan forged")[i]
		}
	}
	if o.allowed != nil {
		flags += fmt.Sprint(" allows ", o.allowed)
	}
	switch o.kind {
	case sites:
		return fmt.Sprint(o.id, "on ", o.domain, o.subdomains, o.paths, flags)
	case routes:
		for _, on := range o.on {
			flags += fmt.Sprint(" on ", on.domain, " ", on.choice, on.under)
		}
		return fmt.Sprint(o.id, o.hosts, o.paths, " above ", o.above, flags)
	}
	return fmt.Sprint(o.id, " ", o.hostname, " on ", o.choice, o.under, flags)
}

func (o *object) has(host, path string) bool {
	return slices.Contains(o.hosts, host) && slices.Contains(o.paths, path)
}

func (o *object) admits(namespace string) bool {
	return o.allowed == nil || namespace == o.namespace || slices.Contains(o.allowed, namespace)
}

// A state has the objects of each kind, the oldest first.
type state [kinds][]*object

func (s *state) get(i id) *object {
	for _, o := range s[i.kind] {
		if o.id == i {
			return o
		}
	}
	return nil
}

func (s *state) domain(k key) *object { return s.get(id{kind: domains, key: k}) }
func (s *state) site(k key) *object   { return s.get(id{kind: sites, key: k}) }

// put stores an object, or with nil removes it. It makes a new list, so that copies of the state stay as they are.
func (s *state) put(i id, o *object) {
	list := slices.DeleteFunc(slices.Clone(s[i.kind]), func(each *object) bool { return each.id == i })
	if o != nil {
		at := slices.IndexFunc(list, func(each *object) bool { return each.created > o.created })
		if at < 0 {
			at = len(list)
		}
		list = slices.Insert(list, at, o)
	}
	s[i.kind] = list
}

func (s *state) children(of kind, owner key) (found []*object) {
	for _, o := range s[of] {
		if o.key == owner {
			found = append(found, o)
		}
	}
	return found
}

// proxyOf returns the one that serves an attachment: the user's own Gateway, or wherever the Domain's is. It is empty if there is none.
func (s *state) proxyOf(on attachment) string {
	if on.choice.byRef {
		return on.choice.proxy
	}
	if gateway := s.get(id{kind: gateways, key: on.domain, family: on.choice.family}); gateway != nil {
		return gateway.choice.proxy
	}
	return ""
}

func (s *state) isOn(route *object, proxy string) bool {
	return proxy != "" && slices.ContainsFunc(route.on, func(on attachment) bool { return s.proxyOf(on) == proxy })
}

func hostOf(subdomain, hostname string) string {
	return strings.TrimPrefix(subdomain+"."+hostname, "@.")
}

func isUnder(host, hostname string) bool {
	return host == hostname || strings.HasSuffix(host, hostname) && host[len(host)-len(hostname)-1] == '.'
}

func isBelow(path, parent string) bool {
	return path != parent && (parent == "/" || strings.HasPrefix(path, parent+"/"))
}

// An event is a change on the server. now is nil for a deletion.
type event struct {
	id
	version int
	now     *object
}
