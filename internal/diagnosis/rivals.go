package diagnosis

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/internal/address"
	"homelab.internal/homelab-operator/internal/diagnosis/model"
	"homelab.internal/homelab-operator/resources"
)

// These keep the work for one site from growing with the cluster.
const (
	maxRivals = 64
	maxNamed  = 3
	maxPaths  = 16
	maxStem   = 128
)

// routesByRequest has an index for each kind. It finds a route by a host and the start of a path, or by a host and a path above it.
var routesByRequest = func() map[string]*resources.Index {
	indexes := map[string]*resources.Index{}
	for _, t := range model.Routes {
		indexes[t.Kind] = &resources.Index{Type: t, Terms: requestTerms}
	}
	return indexes
}()

func requestTerms(o *resources.Object) []string {
	s := model.Of(o)
	terms := map[string]bool{}
	for _, rule := range s.Rules {
		for _, m := range rule.Matches {
			stem := m.Path.Stem()
			stem = stem[:min(len(stem), maxStem)]
			for _, host := range s.HostsOf(m) {
				terms[host+stem] = true
				for _, above := range address.ParentPaths(stem) {
					terms[belowTerm(host, above)] = true
				}
			}
		}
	}
	return slices.Collect(maps.Keys(terms))
}

func belowTerm(host, path string) string { return "below " + host + path }

// termsFor returns those of the routes that may take a request.
func termsFor(host, path string) (terms []string) {
	for _, name := range model.Wildcards(host) {
		for end := 1; end <= min(len(path), maxStem); end++ {
			terms = append(terms, name+path[:end])
		}
	}
	return terms
}

// A contest is the search for other routes on the listener that a site is served by.
type contest struct {
	view
	site model.Site
	host string
	way  way
	// isGuarded is the site's.
	isGuarded bool
	link      Link
	// narrowed means that only the site's namespace could be searched.
	narrowed bool
}

// rivals adds to a Route link who else gets the site's requests, by the gateway's own precedence. Only the loss of the main path breaks it.
func (v view) rivals(l Link, s model.Site, host string, w way, main model.Choice, isGuarded bool) Link {
	c := &contest{view: v, site: s, host: host, way: w, isGuarded: isGuarded, link: l}
	paths := map[model.Path]bool{}
	for _, own := range append([]model.Choice{main}, s.Choices(host, w.Listener)...) {
		if !paths[own.Match.Path] && !own.Match.Conditional && len(paths) < maxPaths && c.link.State != Broken {
			c.judge(own, len(paths) == 0)
			paths[own.Match.Path] = true
		}
	}
	if c.link.State != Broken {
		c.nameNeighbours(main)
	}
	if c.narrowed {
		c.link.Message += "; other namespaces were not searched for routes to this host"
	}
	return c.link
}

func (c *contest) judge(own model.Choice, isMain bool) {
	path, ok := own.Match.Path.Example()
	if !ok {
		return
	}
	address := c.way.url(c.host, path)
	// A route for the path alone, such as a redirect to a first page, leaves the site all that is below it.
	request := strings.TrimSuffix(path, "/") + "/\x00"
	if !own.Match.Path.Takes(request) {
		request = path
	}
	if first, _ := c.site.Pick(c.host, request, c.way.Listener); first.Rule.Field != own.Rule.Field {
		if c.site.Kind == model.VirtualService && first.Match.Path != own.Match.Path {
			c.link = c.link.note("%s gets no requests, since %s comes before it and takes them", own.Rule.Field, first.Rule.Field)
		}
		return
	}

	for _, other := range c.search(termsFor(c.host, request)) {
		theirs, w, ok := c.choiceOf(other, request)
		if !ok {
			continue
		}
		switch outcome := theirs.Against(own); {
		case outcome == model.Loses && theirs.Host == own.Host && theirs.Match.Path.Stem() == own.Match.Path.Stem():
			c.link = c.link.note("%s also routes %s, and would get its requests if this route went", c.nameOf(other), address)
		case outcome == model.Loses:
		case c.leadsAlike(own, theirs) && (!c.isGuarded || c.guardsOf(other, theirs.Rule, w).restrict()):
			c.link = c.link.note("%s also routes %s, to the same back end, and its settings may be the ones that count", c.nameOf(other), address)
		case !isMain:
			c.link = c.link.note("%s also routes %s, %s", c.nameOf(other), address, c.consequence(outcome))
		default:
			c.link = c.link.is(Broken, "%s also routes %s, %s", c.nameOf(other), address, c.consequence(outcome)).fix("%s", c.removal(other, theirs, own))
			return
		}
	}
}

func (c *contest) consequence(outcome model.Outcome) string {
	if outcome == model.Open {
		return "so requests may go there"
	}
	return "and " + cmp.Or(string(c.way.Product), "the gateway") + " prefers it"
}

// removal gives a command only where the other route has nothing else to lose.
func (c *contest) removal(other model.Site, theirs, own model.Choice) string {
	isTwin := len(other.Rules) == 1 && len(other.Rules[0].Matches) == 1 && slices.Equal(other.AllHosts(), []string{c.host}) &&
		theirs.Match.Path.Stem() == own.Match.Path.Stem()
	if !isTwin || c.isOurs(other.Object) {
		return "Take that address out of one of the two"
	}
	return "Give one of them another host or path, or delete that one with: kubectl delete " + model.TypeOf(other.Kind).String() + " -n " + other.Namespace + " " + other.Object.Name
}

// nameNeighbours names the routes that take only some of the host's requests.
func (c *contest) nameNeighbours(main model.Choice) {
	stem := main.Match.Path.Stem()
	var names []string
	for _, other := range c.search([]string{c.host + stem, belowTerm(c.host, stem)}) {
		takesSome := func(theirs model.Choice) bool {
			return theirs.Match.Conditional || theirs.Match.Path.Type == model.Exact || theirs.Match.Path.Stem() != stem || theirs.Match.Path.IsPattern()
		}
		if _, meets := c.wayOf(other); !meets || !slices.ContainsFunc(other.Choices(c.host, c.way.Listener), takesSome) {
			continue
		}
		if len(names) == maxNamed {
			names = append(names, "more")
			break
		}
		names = append(names, c.nameOf(other))
	}
	switch len(names) {
	case 0:
	case 1:
		c.link.Message += "; " + names[0] + " routes other requests for this host"
	default:
		c.link.Message += "; " + strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1] + " route other requests for this host"
	}
}

// search returns the other routes that have one of the terms, of the kinds that the gateway serves.
func (c *contest) search(terms []string) (all []model.Site) {
	kinds := []string{c.site.Kind}
	if c.way.Product == model.Traefik {
		kinds = []string{model.HTTPRoute, model.Ingress, model.IngressRoute}
	}
	for _, kind := range kinds {
		index := routesByRequest[kind]
		if err := once(c.view, index, func() error { return c.Check(index.Type) }); apierrors.IsForbidden(err) {
			index = c.narrow(index, c.site.Namespace)
			c.narrowed = true
		} else if err != nil {
			continue
		}
		seen := map[resources.Key]bool{c.site.Key: kind == c.site.Kind}
		for _, term := range terms {
			found, _ := c.Lookup(index, term) // what cannot be read raises no alarm
			for _, o := range found {
				// The operator has settled who of its own sites gets what.
				if !seen[o.Key] && len(all) < maxRivals && (!c.isOurs(o) || !c.isOurs(c.site.Object)) {
					all = append(all, model.Of(o))
				}
				seen[o.Key] = true
			}
		}
	}
	return all
}

func (c *contest) wayOf(other model.Site) (way, bool) {
	ways := c.ways(other, c.host)
	i := slices.IndexFunc(ways, func(w way) bool { return w.isAttached() && w.meets(c.way) && !isRejection(w.verdict) })
	if i < 0 {
		return way{}, false
	}
	return ways[i], true
}

// choiceOf returns the match with which another route is in the running for a request.
func (c *contest) choiceOf(other model.Site, path string) (model.Choice, way, bool) {
	w, meets := c.wayOf(other)
	theirs, takes := other.Pick(c.host, path, w.Listener)
	return theirs, w, meets && takes && !c.isDropped(other, theirs.Rule, w)
}

// isDropped is true of a rule that Traefik leaves out, so that its requests go to the next.
func (c *contest) isDropped(s model.Site, rule model.Rule, w way) bool {
	if w.Product != model.Traefik {
		return false
	}
	if c.checkRule(s, rule, w).State == Broken {
		return true
	}
	return s.Kind != model.HTTPRoute && slices.ContainsFunc(rule.Backends, func(b model.Backend) bool {
		return slices.ContainsFunc(c.backend(s, b, w), func(l Link) bool {
			isEmpty := l.Name == endpointsLink && l.State != OK && l.State != Unknown
			return l.State == Broken && (l.Name == serviceLink || l.Name == portLink) || isEmpty && w.settings().Forbids(providerOf[s.Kind], "allowEmptyServices")
		})
	})
}

func (c *contest) leadsAlike(own, theirs model.Choice) bool {
	if own.Rule.Redirects || theirs.Rule.Redirects {
		return own.Rule.Redirects && theirs.Rule.Redirects && !c.way.secure // both send visitors on to HTTPS
	}
	return len(own.Rule.Backends) > 0 && slices.EqualFunc(own.Rule.Backends, theirs.Rule.Backends, func(a, b model.Backend) bool {
		ours, isService := c.serviceOf(own.Site, a)
		other, _ := c.serviceOf(theirs.Site, b)
		return isService && ours == other && (a.Port == b.Port || a.Port.Number == 0 || b.Port.Number == 0)
	})
}

func (c *contest) nameOf(other model.Site) string {
	if c.isOurs(other.Object) {
		return other.Owners[0].Kind + " " + other.Namespace + "/" + other.Owners[0].Name
	}
	return other.Name()
}

// isOurs reports whether a route is the child of a Domain or a DomainService.
func (d *Doctor) isOurs(o *resources.Object) bool {
	return o.Labels.Get(d.env.Group+"/controlled") == "true" && len(o.Owners) > 0
}
