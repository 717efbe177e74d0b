package cluster

import (
	"context"
	"encoding/json"
	"errors"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// ServiceAccount makes sure that the account exists, and returns a configuration with a new token for it.
func (c *Cluster) ServiceAccount(namespace, name string) *rest.Config {
	c.t.Helper()
	if c.Get(ServiceAccounts, namespace, name) == nil {
		c.Applyf(`{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: %q, name: %q}}`, namespace, name)
	}
	var reply struct{ Status struct{ Token string } }
	c.post("/api/v1/namespaces/"+namespace+"/serviceaccounts/"+name+"/token", `{"spec": {"expirationSeconds": 2592000}}`, &reply)
	config := rest.CopyConfig(c.Config)
	config.BearerToken = reply.Status.Token
	return config
}

// Grant binds a ClusterRole to a ServiceAccount within a namespace, or everywhere for "".
func (c *Cluster) Grant(clusterRole, within, accountNamespace, account string) {
	c.t.Helper()
	kind := "RoleBinding"
	if within == "" {
		kind = "ClusterRoleBinding"
	}
	c.In(within).Applyf(`
apiVersion: rbac.authorization.k8s.io/v1
kind: %s
metadata: {name: "%[2]s:%[3]s:%[4]s"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %[2]q}
subjects: [{kind: ServiceAccount, namespace: %[3]q, name: %[4]q}]
`, kind, clusterRole, accountNamespace, account)
	c.SyncRBAC()
}

// SyncRBAC waits until the server enforces every change made to roles and bindings so far.
func (c *Cluster) SyncRBAC() {
	c.t.Helper()
	// The authorizer sees each kind's changes in order, so a marker that works proves all before it.
	marker := UniqueName("marker")
	for _, kind := range []string{"ClusterRole", "Role"} {
		c.In("kube-system").Applyf(`
apiVersion: rbac.authorization.k8s.io/v1
kind: %[1]s
metadata: {name: %[2]s}
rules: [{apiGroups: [""], resources: [%[1]s], verbs: [mark]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: %[1]sBinding
metadata: {name: %[2]s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: %[1]s, name: %[2]s}
subjects: [{kind: User, name: %[2]s}]
`, kind, marker)
		Eventually(c.t, func() error {
			var review struct{ Status struct{ Allowed bool } }
			c.post("/apis/authorization.k8s.io/v1/subjectaccessreviews", `{"spec": {"user": "`+marker+
				`", "resourceAttributes": {"namespace": "kube-system", "verb": "mark", "resource": "`+kind+`"}}}`, &review)
			if !review.Status.Allowed {
				return errors.New("the authorizer has not seen the newest " + kind)
			}
			return nil
		})
	}
}

func (c *Cluster) post(path, body string, reply any) {
	c.t.Helper()
	raw, err := c.discovery.RESTClient().Post().AbsPath(path).SetHeader("Content-Type", "application/json").
		Body([]byte(body)).DoRaw(context.Background())
	must(c.t, err)
	must(c.t, json.Unmarshal(raw, reply))
}

// WriteKubeconfig stores config as a kubeconfig whose context is in namespace, and returns its path.
func (c *Cluster) WriteKubeconfig(config *rest.Config, namespace string) string {
	c.t.Helper()
	const name = "local"
	content, err := clientcmd.Write(clientcmdapi.Config{
		CurrentContext: name,
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name, Namespace: namespace}},
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: config.Host, CertificateAuthorityData: config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: config.BearerToken, TokenFile: config.BearerTokenFile}},
	})
	must(c.t, err)
	return c.WriteFile("kubeconfig", content)
}
