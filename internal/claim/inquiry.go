package claim

import (
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/internal/gateway"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// An inquiry gathers the claims on one Domain's gateway, for one reconcile.
type inquiry struct {
	*Claims
	familyIndexes
	run    *controller.Run
	family gateway.Family
	domain resources.Key
	choice route.Choice
	// hostnameField is the running object's field to look at when the Domain cannot have its hostname.
	hostnameField string
	// newcomer means that the Domain does not serve its hostname here yet.
	newcomer bool

	identified map[chooser]gateway.Gateway
}

type chooser struct {
	domain resources.Key
	choice route.Choice
}

func (c *Claims) inquire(r *controller.Run, domain resources.Key, choice route.Choice, hostnameField string) *inquiry {
	family := c.families.For(choice)
	return &inquiry{Claims: c, familyIndexes: c.byFamily[family], run: r, family: family, domain: domain, choice: choice, hostnameField: hostnameField}
}

func (q *inquiry) identify(domain resources.Key, choice route.Choice) (gateway.Gateway, error) {
	who := chooser{domain: domain, choice: choice}
	if g, ok := q.identified[who]; ok {
		return g, nil
	}
	g, err := gateway.Identify(q.run, q.family, domain, choice)
	if err != nil {
		return g, err
	}
	if q.identified == nil {
		q.identified = map[chooser]gateway.Gateway{}
	}
	q.identified[who] = g
	return g, nil
}

// isHere reports whether a Domain's choice shares its hosts with ours. A newcomer must also stay off the gateways
// that only it would reach. One that serves need not care, or anyone could evict it by labelling some pods.
func (q *inquiry) isHere(domain resources.Key, choice route.Choice) (bool, error) {
	if domain == q.domain && choice == q.choice {
		return true, nil
	}
	if !q.family.Traits().Takes(choice) {
		return false, nil
	}
	ours, err := q.identify(q.domain, q.choice)
	if err != nil {
		return false, err
	}
	theirs, err := q.identify(domain, choice)
	if err != nil {
		return false, err
	}
	// While a Gateway's listeners or class are not known, neither are the ports that tell two of its Domains apart.
	sameObject := ours.Object == theirs.Object && domain != q.domain && (ours.Controller == "" || theirs.Controller == "")
	return sameObject || theirs.Reaches(ours) || q.newcomer && ours.Reaches(theirs), nil
}

// isCoveredBy reports whether a Domain's gateway reaches all that ours does.
func (q *inquiry) isCoveredBy(d *route.Domain) (bool, error) {
	ours, err := q.identify(q.domain, q.choice)
	if err != nil {
		return false, err
	}
	theirs, err := q.identify(d.Key, d.Choice())
	return theirs.Covers(ours), err
}

// isOnGatewayOf reports whether a route was granted on the gateway that a Domain has now.
func (q *inquiry) isOnGatewayOf(d *route.Domain, record route.Record) (bool, error) {
	granted := record.Gateways[0]
	if record.Format1 || granted.Choice != d.Choice() {
		return record.Format1, nil
	}
	g, err := q.identify(d.Key, d.Choice())
	return !g.HasMoved(granted.Found), err
}

// countRoutes counts the routes with a term in the namespaces that a Domain admits. Others' are no evidence of anything.
func countRoutes(c controller.Cache, index *resources.Index, d *route.Domain, term string) (int, error) {
	all, err := read.Optional(c.Count(index, term))
	publishers := d.Publishers()
	if all == 0 || publishers == nil {
		return all, err
	}
	admitted := 0
	for _, namespace := range publishers {
		n, err := c.Count(index, namespacedTerm(term, namespace))
		if err != nil {
			return 0, err
		}
		admitted += n
	}
	return admitted, nil
}

// Carries reports whether routes are attached to the gateway object that a Domain made in a family.
func (c *Claims) Carries(cache controller.Cache, d *route.Domain, family gateway.Family) (bool, error) {
	n, err := countRoutes(cache, c.byFamily[family].routesByDomain, d, ownGatewayTerm(d.Key))
	return n > 0, err
}
