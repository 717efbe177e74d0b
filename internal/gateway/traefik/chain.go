package traefik

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/read"
	"homelab.internal/homelab-operator/internal/sourceip"
	"homelab.internal/homelab-operator/resources"
)

// Component is the one in deploy/components with the rights for Traefik.
const Component = "traefik"

// maxChain bounds the Middlewares that one leads to, since chains can hold each other many times over.
const maxChain = 128

// A link is a Middleware that runs for a route.
type link struct {
	resources.Key
	// object is nil for one that does not exist, or is not an object at all, such as auth@file.
	object *resources.Object
	// from is the namespace of what names it.
	from string
	// loops means that it is among the chains that lead to it.
	loops bool
}

func (l link) isObject() bool { return !strings.Contains(l.Name, "@") }

// A Chain is the user's own Middlewares that run for a route, with the members of their chains.
type Chain []link

// ReadChain follows Middlewares that a route in a namespace names.
func ReadChain(c controller.Cache, namespace string, keys []resources.Key) (chain Chain, err error) {
	var follow func(from string, key resources.Key, within []resources.Key) error
	follow = func(from string, key resources.Key, within []resources.Key) (err error) {
		l := link{Key: key, from: from, loops: slices.Contains(within, key) || len(chain) > maxChain}
		if l.isObject() {
			l.object, err = c.GetSpec(trimmedMiddlewares, key)
		}
		chain = append(chain, l)
		if l.object == nil || l.loops || specOf(l.object).Chain == nil {
			return err
		}
		for _, member := range specOf(l.object).Chain.Middlewares {
			next := resources.Key{Namespace: cmp.Or(member.Namespace, key.Namespace), Name: member.Name}
			if err := follow(key.Namespace, next, append(within, key)); err != nil {
				return err
			}
		}
		return nil
	}
	for _, key := range keys {
		if err := follow(namespace, key, nil); err != nil {
			return nil, err
		}
	}
	return chain, nil
}

// IsGuard reports whether a Middleware may keep someone out. known is false for one that is missing, or cannot be read.
func IsGuard(c controller.Cache, key resources.Key) (isGuard, known bool, err error) {
	chain, err := read.Optional(ReadChain(c, key.Namespace, []resources.Key{key}))
	if len(chain) == 0 || chain[0].object == nil {
		return false, false, err
	}
	return slices.ContainsFunc(chain, func(l link) bool { return l.object == nil || specOf(l.object).mayKeepOut() }), true, nil
}

// Keys returns those that are objects.
func (chain Chain) Keys() (keys []resources.Key) {
	for _, l := range chain {
		if l.object != nil {
			keys = append(keys, l.Key)
		}
	}
	return keys
}

// AllowLists returns those that keep someone out.
func (chain Chain) AllowLists() (lists []sourceip.List) {
	for _, l := range chain {
		if l.object == nil {
			continue
		}
		if list := specOf(l.object).list(); list != nil && !list.admitsEveryone() {
			forwarded := list.IPStrategy.Depth > 0 || len(list.IPStrategy.ExcludedIPs) > 0
			lists = append(lists, sourceip.List{Name: "Middleware " + l.String(), Ranges: list.SourceRange, Forwarded: forwarded})
		}
	}
	return lists
}

// CrossesNamespaces reports whether it takes allowCrossNamespace.
func (chain Chain) CrossesNamespaces() bool {
	return slices.ContainsFunc(chain, func(l link) bool { return l.isObject() && l.Namespace != l.from })
}

const field = "spec.middlewares"

// Check returns why Traefik would drop each rule that has the chain. It is pure.
func (chain Chain) Check(all Instances) error {
	for _, l := range chain {
		if err := l.check(); err != nil {
			return err
		}
		for _, instance := range all {
			if err := l.checkOn(instance.Settings); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l link) failed(why string) conditions.Cause {
	return conditions.Because(conditions.Failed, "Middleware %s %s", l.Key, why)
}

func (l link) check() error {
	switch {
	case !l.isObject():
		return nil
	case l.object == nil:
		return l.failed("does not exist").Blocked(field, "create it, or correct middlewares, here or in the Domain")
	case l.loops:
		return l.failed("is in a chain that holds itself, or too many others").Blocked(field, "take it out of that chain")
	}
	if fault := specOf(l.object).fault(); fault != "" {
		return l.failed(fault).Blocked(field, "correct it")
	}
	return nil
}

func (l link) checkOn(s Settings) error {
	crosses := l.isObject() && l.Namespace != l.from || strings.HasSuffix(l.Name, "@"+CRDProvider)
	if crosses && s.Forbids(CRDProvider, "allowCrossNamespace") {
		return l.failed("is in another namespace, which Traefik does not allow").
			Blocked(field, "start Traefik with --providers.kubernetescrd.allowCrossNamespace, or use one in the namespace %s", l.from)
	}
	if l.object == nil {
		return nil
	}
	for name := range specOf(l.object).Plugin {
		if s.lacksPlugin(name) {
			return l.failed("needs the plugin "+name+", which Traefik does not have").Blocked(field, "add it to Traefik's experimental.plugins")
		}
	}
	return s.checkWatches(l.Namespace, l.object.Labels)
}

func (s Settings) checkWatches(namespace string, have labels.Labels) error {
	why, fix := s.IgnoresNamespace(CRDProvider, namespace)
	if why == "" {
		why, _ = s.IgnoresLabels(CRDProvider, have)
		fix = "Remove --providers.kubernetescrd.labelSelector"
	}
	if why == "" {
		return nil
	}
	return conditions.Because(crds.Unsupported, "The site needs Middlewares in the namespace %s, and Traefik %s", namespace, why).
		Blocked("spec.access", "%s", strings.ToLower(fix[:1])+fix[1:])
}

// CheckWatches returns a problem if one of them would not see Middlewares with these labels in a namespace.
func (all Instances) CheckWatches(namespace string, have labels.Labels) (problem error) {
	for _, instance := range all {
		problem = cmp.Or(problem, instance.Settings.checkWatches(namespace, have))
	}
	return problem
}

// internalName is what Traefik knows an object by, unless it has safeNaming.
func internalName(key resources.Key) string {
	isSeparator := func(r rune) bool { return r == '-' || r == '.' }
	return strings.Join(strings.FieldsFunc(key.Namespace+"-"+key.Name, isSeparator), "-")
}

var middlewaresByInternalName = &resources.Index{Type: trimmedMiddlewares, Terms: func(o *resources.Object) []string {
	return []string{internalName(o.Key)}
}}

// CheckNames returns a problem if Traefik may take another Middleware for one of these. It picks either, anew at each reload.
func (all Instances) CheckNames(c controller.Cache, keys []resources.Key) (problem, err error) {
	if len(all) > 0 && !slices.ContainsFunc(all, func(i Instance) bool { return i.Settings.OfProvider(CRDProvider, "safeNaming") != "true" }) {
		return nil, nil
	}
	for _, key := range keys {
		found, err := read.Optional(c.Lookup(middlewaresByInternalName, internalName(key)))
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(found, func(o *resources.Object) bool { return o.Key != key }); i >= 0 {
			return conditions.Because(conditions.Failed, "The site is closed, since Traefik may take Middleware %s for %s", found[i].Key, key).
				Blocked(field, "rename or remove the first, or turn on providers.kubernetesCRD.safeNaming (Traefik 3.7.11)"), nil
		}
	}
	return nil, nil
}
