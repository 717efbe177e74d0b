package claim

import (
	"slices"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/route"
	"homelab.internal/homelab-operator/resources"
)

// A zone is a hostname on one gateway, with the names below it, and who has it.
type zone struct {
	hostname string
	// holder is nil if nobody may have it.
	holder *domainClaim
	// claims are those that the zones above allow, and refused says why they do not allow the others.
	claims  []domainClaim
	refused map[resources.Key]error
	// under lists for each claimant the namespaces that it depends on: see route.GatewayRecord.
	under map[resources.Key][]string
}

// zones decides each of the hostnames, which go from the outermost inwards: who holds one has a say in those below.
func (q *inquiry) zones(hostnames []string) ([]zone, error) {
	var decided []zone
	for _, hostname := range hostnames {
		gathered, err := q.gatherDomains(hostname)
		if err != nil {
			return nil, err
		}
		if len(gathered) == 0 && !q.remembersHolder(q.specs.Domains.Type, hostname) {
			continue
		}
		z := zone{hostname: hostname, refused: map[resources.Key]error{}, under: map[resources.Key][]string{}}
		for _, c := range gathered {
			under, err := q.checkAbove(c, decided)
			switch {
			case conditions.HasReason(err, crds.NotAllowed, crds.HostConflict):
				z.refused[c.Claimant] = err
			case err != nil:
				return nil, err
			default:
				z.claims = append(z.claims, c)
				z.under[c.Claimant] = under
			}
		}
		z.holder, err = q.holderAmong(hostname, z.claims)
		if err != nil {
			return nil, err
		}
		decided = append(decided, z)
	}
	return decided, nil
}

func (q *inquiry) holderAmong(hostname string, gathered []domainClaim) (*domainClaim, error) {
	all := contest{of: q.specs.Domains.Type, name: hostname, askers: map[resources.Key]*resources.Object{}, namespace: q.domain.Namespace}
	all.ifHeld = map[resources.Key]Claim{}
	contested := slices.ContainsFunc(gathered, func(c domainClaim) bool {
		return c.Claimant.Namespace != q.domain.Namespace && c.Standing >= Occupies
	})
	for _, c := range gathered {
		// What our own namespace has on a part of this gateway must not hide what another has on the rest.
		if contested && c.domain != nil && c.Claimant.Namespace == q.domain.Namespace && c.Claimant != q.domain {
			covers, err := q.isCoveredBy(c.domain)
			if err != nil {
				return nil, err
			}
			if !covers {
				continue
			}
		}
		all.claims = append(all.claims, c.Claim)
		// Under gatewayRef only routes show a claim. Memory must not outlast them, or a restart would change the holder.
		if c.domain != nil && (!c.domain.Choice().IsRef() || c.established()) {
			all.askers[c.Claimant] = c.domain.Object
			ifHeld, err := q.claimIfHeld(c)
			if err != nil {
				return nil, err
			}
			all.ifHeld[c.Claimant] = ifHeld
		}
	}
	winner, err := q.decide(all)
	if winner == (Claim{}) {
		return nil, err
	}
	if i := slices.IndexFunc(gathered, func(c domainClaim) bool { return c.Claimant == winner.Claimant }); i >= 0 {
		holder := gathered[i]
		holder.Claim = winner
		return &holder, err
	}
	return &domainClaim{Claim: winner}, err // it is being replaced
}

// claimIfHeld returns the name by which a Domain's hostname would be remembered, and the standing that this would give it.
func (q *inquiry) claimIfHeld(c domainClaim) (Claim, error) {
	g, err := q.identify(c.Claimant, c.domain.Choice())
	ifHeld := Claim{Name: HostnameOn(c.Name, g), Standing: Had}
	if c.established() {
		ifHeld.Standing = Serves // its routes are still there, and its gateway object is about to be
	}
	return ifHeld, err
}

// checkAbove returns the namespaces whose Domains a claim depends on, or the problem with which one of them refuses it.
func (q *inquiry) checkAbove(c domainClaim, above []zone) (under []string, err error) {
	for _, z := range above {
		if z.holder == nil || z.holder.Claimant.Namespace == c.Claimant.Namespace {
			continue
		}
		enclosing := z.holder.domain
		switch {
		case enclosing == nil && c.domain != nil && !c.established():
			return nil, conditions.Because(crds.HostConflict, "A gateway in the namespace %s has %s, and its Domain cannot say whom it admits", z.holder.Claimant.Namespace, z.hostname).
				Blocked(q.hostnameField, "ask there to correct that Domain, or choose another hostname")
		case enclosing == nil:
			continue
		}
		after, err := q.cameAfter(c, enclosing)
		if err != nil {
			return nil, err
		}
		if !after {
			continue
		}
		if err := q.checkEnclosing(c, enclosing); err != nil {
			return nil, err
		}
		under = append(under, enclosing.Namespace)
	}
	return under, nil
}

func (q *inquiry) checkEnclosing(c domainClaim, enclosing *route.Domain) error {
	if !enclosing.AdmitsDomain(c.Claimant.Namespace) {
		return q.notAdmitted(enclosing, c.Claimant.Namespace, c.Name)
	}
	if c.established() || c.domain == nil {
		return nil
	}
	// The more specific listener and certificate would get those sites' visitors.
	covered, err := countRoutes(q.run, q.routesByZone, enclosing, zoneTerm(enclosing.Key, c.Name))
	if err != nil {
		return err
	}
	if covered == 0 {
		if held, err := q.holdsWithin(enclosing, c.Name); !held {
			return err
		}
	}
	return conditions.Because(crds.HostConflict, "Domain %s already has sites at or below %s on this gateway", enclosing.Key, c.Name).
		Blocked(q.hostnameField, "publish on that Domain, or choose another hostname")
}

func (q *inquiry) notAdmitted(enclosing *route.Domain, namespace, hostname string) error {
	if enclosing.Admits(namespace) {
		return conditions.Because(crds.NotAllowed, "The hostname %s lies under Domain %s on this gateway, which enforces a guard on all below it", hostname, enclosing.Key).
			Blocked(q.hostnameField, "publish on that Domain, or choose another hostname")
	}
	return conditions.Because(crds.NotAllowed, "The hostname %s lies under Domain %s on this gateway, which does not admit the namespace %s", hostname, enclosing.Key, namespace).
		Blocked(q.hostnameField, "ask for a place in that Domain's allowedNamespaces, or choose another hostname")
}
