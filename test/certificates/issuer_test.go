package certificates

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/internal/diagnosis"
	"homelab.internal/homelab-operator/test/internal/cluster"
)

func TestAMissingIssuerFailsUntilItIsThereAndReady(t *testing.T) {
	h := newHome(t)
	h.domain(onIstio, "issuer: $NS")
	h.fails("ClusterIssuer $NS does not exist", "correct spec.issuer")

	h.clusterIssuer(`{ca: {secretName: only-for-admins}}`)
	h.fails("ClusterIssuer $NS is not ready")
	h.link(diagnosis.Broken, "only-for-admins")
	tenant := h.account("tenant", `[{apiGroups: [homelab.internal, cert-manager.io], resources: [domains, domainservices, certificates], verbs: [list, watch]}]`)
	for _, told := range []string{h.condition("Certificate", conditions.Failed).Message, h.linkFor(tenant, diagnosis.Broken, "is not ready").Message} {
		if strings.Contains(told, "only-for-admins") {
			t.Errorf("a tenant is told what is in a ClusterIssuer: %s", told)
		}
	}

	h.clusterIssuer(caSpec)
	h.ready()
	h.link(diagnosis.OK, "Valid until")
}

func (h *home) selfSignedIssuer(namespace string) {
	h.apply(`{apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {namespace: ` + namespace + `, name: mine}, spec: {selfSigned: {}}}`)
}

func TestAnIssuerOfTheOtherKindOrInAnotherNamespace(t *testing.T) {
	h := newHome(t)
	h.selfSignedIssuer("$NS")
	h.domain(onClass, "issuer: mine")
	h.fails("ClusterIssuer mine does not exist, but Issuer $NS/mine does", "spec.issuerKind to Issuer in Domain $NS/home")

	h.domain(onClass, "issuer: ca", "issuerKind: Issuer")
	h.fails("Issuer $NS/ca does not exist, but ClusterIssuer ca does", "spec.issuerKind to ClusterIssuer")

	h.domain(onIstio, "issuer: mine", "issuerKind: Issuer")
	h.fails("Issuer $GW/mine does not exist", "Issuer $NS/mine can issue only in its own namespace")
}

func TestOnlyThoseWhoMayReadItHearOfAStrangersIssuer(t *testing.T) {
	h := newHome(t)
	h.apply(`{apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {namespace: $GW, name: $NS}, spec: {selfSigned: {}}}`)
	h.domain(onClass, "issuer: $NS")
	h.link(diagnosis.Broken, "There is an Issuer $GW/$NS")
	if c := h.condition("Certificate", conditions.Failed, "does not exist"); strings.Contains(c.Message, h.gw) {
		t.Errorf("the condition tells of another namespace: %s", c.Message)
	}
}

func TestAnEditToAMissingIssuerFailsAndCanBeUndone(t *testing.T) {
	h := newHome(t)
	h.domain(onClass, "issuer: ca")
	h.ready()
	h.domain(onClass, "issuer: typo")
	h.fails("ClusterIssuer typo does not exist")
	h.domain(onClass, "issuer: ca")
	h.ready()
}

// The test plays the approver and the external issuer. cert-manager itself then fails the Certificate.
func TestAnExternalIssuerIsJudgedOnlyByItsRequest(t *testing.T) {
	for conditionType, want := range map[string]string{"Denied": "was denied", "InvalidRequest": "is invalid"} {
		t.Run(conditionType, func(t *testing.T) {
			h := newHome(t)
			h.domain(onIstio, "issuer: step", "issuerKind: ClusterIssuer", "issuerGroup: example.com")
			h.link(diagnosis.Pending, "waits for the issuer")
			h.op.Await(func() error { return h.hasWatched("certificaterequests") })
			h.condition(conditions.Ready, conditions.Pending)

			request := h.WaitChild(cluster.CertificateRequests, h.certificate())
			h.Patch(cluster.CertificateRequests, h.gw, request.GetName(),
				`status: {conditions: [{type: `+conditionType+`, status: "True", reason: policy.example.com, message: no wildcards here}]}`, "status")
			h.fails(request.GetName()+" "+want, "no wildcards here")
		})
	}
}

func TestAnOperatorWithoutTheRightsRelaysTheCertificateAlone(t *testing.T) {
	t.Parallel()
	h := newIdleHome(t)
	var rules []rbacv1.PolicyRule
	for _, role := range []string{"homelab-operator", "homelab-operator-discovery", "homelab-operator-crds"} {
		var own []rbacv1.PolicyRule
		if err := h.Get(cluster.Resource{Group: rbacv1.GroupName, Version: "v1", Resource: "clusterroles"}, "", role).Decode("rules", &own); err != nil {
			t.Fatal(err)
		}
		rules = append(rules, slices.DeleteFunc(own, func(r rbacv1.PolicyRule) bool { return slices.Contains(causeKinds, r.Resources[0]) })...)
	}
	text, err := json.Marshal(rules)
	if err != nil {
		t.Fatal(err)
	}
	h.start(h.account("operator", string(text)))
	h.domain(onIstio, "issuer: $NS")
	h.op.WaitLog(`cannot watch.*clusterissuers`)
	h.condition(conditions.Ready, conditions.Pending, "Secret does not exist")
	h.link(diagnosis.Broken, "ClusterIssuer $NS does not exist")

	h.clusterIssuer(caSpec)
	h.ready()
}
