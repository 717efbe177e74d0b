package ship

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

// argoHealth runs the script that deploy/ ships as Argo CD does: with obj set, and without the string library.
func argoHealth(t *testing.T, o *cluster.Object) (health, message string) {
	t.Helper()
	settings := typed[corev1.ConfigMap](readDeploy("gitops/argocd-cm.yaml"), "ConfigMap")[0]
	state := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer state.Close()
	lua.OpenBase(state)
	state.SetGlobal("obj", toLua(state, o.Object))
	if err := state.DoString(settings.Data["resource.customizations.health."+cluster.Group+"_"+o.GetKind()]); err != nil {
		t.Fatal(err)
	}
	result := state.Get(-1)
	return state.GetField(result, "status").String(), state.GetField(result, "message").String()
}

func toLua(state *lua.LState, value any) lua.LValue {
	table := state.NewTable()
	switch value := value.(type) {
	case string:
		return lua.LString(value)
	case bool:
		return lua.LBool(value)
	case int64:
		return lua.LNumber(value)
	case []any:
		for _, item := range value {
			table.Append(toLua(state, item))
		}
	case map[string]any:
		for key, item := range value {
			table.RawSetString(key, toLua(state, item))
		}
	default:
		return lua.LNil
	}
	return table
}

func TestFluxAndArgoCDReadOurStatus(t *testing.T) {
	t.Parallel()
	expect := func(when string, o *cluster.Object, flux status.Status, argo string) {
		t.Helper()
		if got := must(status.Compute(&o.Unstructured)); got.Status != flux {
			t.Errorf("%s: kstatus says %s (%s), want %s, of:\n%v", when, got.Status, got.Message, flux, o)
		}
		got, message := argoHealth(t, o)
		if got != argo || argo == "Degraded" && message != o.Condition("Ready").Message {
			t.Errorf("%s: Argo CD says %s (%s), want %s, of:\n%v", when, got, message, argo, o)
		}
	}
	s := newSite(t)
	edit := func(spec string) *cluster.Object {
		return s.Patch(cluster.DomainServices, s.ns, "photos", "spec: "+spec)
	}
	reason := func(reason string) *cluster.Object {
		return s.WaitReason(cluster.DomainServices, s.ns, "photos", reason)
	}

	expect("a new Domain", s.Get(cluster.Domains, s.ns, "home"), status.InProgressStatus, "Progressing")
	expect("a new DomainService", s.publish("photos"), status.InProgressStatus, "Progressing")

	s.operator()
	expect("no certificate yet", s.WaitReason(cluster.Domains, s.ns, "home", "Pending"), status.InProgressStatus, "Progressing")
	s.IssueCertificates()
	expect("a ready Domain", s.WaitReady(cluster.Domains, s.ns, "home"), status.CurrentStatus, "Healthy")
	expect("a ready DomainService", s.ready("photos"), status.CurrentStatus, "Healthy")

	expect("an edit not yet seen", edit("{domain: absent}"), status.InProgressStatus, "Progressing")
	expect("something is missing", reason("MissingDomain"), status.InProgressStatus, "Degraded")

	edit("{domain: home, routeAnnotations: {'not a key': x}}")
	expect("only an edit can help", reason("InvalidSpec"), status.FailedStatus, "Degraded")
	expect("that edit, not yet seen", edit("{routeAnnotations: null}"), status.InProgressStatus, "Progressing")
	expect("mended", s.ready("photos"), status.CurrentStatus, "Healthy")
}
