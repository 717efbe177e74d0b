package cluster

import (
	"fmt"
	"strings"

	"k8s.io/client-go/dynamic"
)

// Tenant returns the cluster as seen by an account that has Kubernetes' role edit or admin in one namespace, and nothing else.
// It needs the controller manager, which fills those roles. The account is named tenant.
func (c *Cluster) Tenant(namespace, role string) *Cluster {
	c.t.Helper()
	config := c.ServiceAccount(namespace, "tenant")
	c.WaitFor(v1("rbac.authorization.k8s.io", "clusterroles"), "", role, func(o *Object) error {
		rules := o.Field("rules")
		if !strings.Contains(rules, `"deployments"`) || !strings.Contains(rules, `"resources":["domainservices"]`) {
			return fmt.Errorf("the role %s has not been aggregated yet", role)
		}
		return nil
	})
	c.Grant(role, namespace, namespace, "tenant")
	plane := &controlPlane{sandbox: c.sandbox, Config: config, Dynamic: dynamic.NewForConfigOrDie(config), discovery: c.discovery}
	return &Cluster{controlPlane: plane, t: c.t, namespace: namespace}
}
