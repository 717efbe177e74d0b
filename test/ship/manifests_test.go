package ship

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"

	"homelab.internal/homelab-operator/test/internal/cluster"
)

const deploy = "../../deploy"

func subdirectories(dir string) (names []string) {
	for _, entry := range must(os.ReadDir(filepath.Join(deploy, dir))) {
		names = append(names, entry.Name())
	}
	return names
}

func readDeploy(file string) string { return string(must(os.ReadFile(filepath.Join(deploy, file)))) }

// dryRun has the server judge each object, unknown fields included.
func dryRun(t *testing.T, c *cluster.Cluster, manifest string) {
	t.Helper()
	for _, o := range must(cluster.Parse(manifest)) {
		resource, _ := meta.UnsafeGuessKindToResource(o.GroupVersionKind())
		options := metav1.ApplyOptions{FieldManager: "test", Force: true, DryRun: []string{metav1.DryRunAll}}
		if _, err := c.Dynamic.Resource(resource).Namespace(o.GetNamespace()).Apply(t.Context(), o.GetName(), &o.Unstructured, options); err != nil {
			t.Errorf("%s %s: %v", o.GetKind(), o.Key(), err)
		}
	}
}

func TestEveryOverlayIsAccepted(t *testing.T) {
	t.Parallel()
	c := shared.For(t)
	c.InstallCRDs(cluster.Prometheus, cluster.Flux, cluster.FluxSources, cluster.FluxHelm)
	c.Apply(`{apiVersion: v1, kind: Namespace, metadata: {name: homelab, labels: {pod-security.kubernetes.io/enforce: restricted}}}`)

	components := subdirectories("components")
	manifests := map[string]string{
		"base":            cluster.Kustomize(t, "deploy"),
		"every component": cluster.Kustomize(t, "deploy", components...),
	}
	for _, component := range components {
		manifests[component] = cluster.Kustomize(t, "deploy", component)
	}
	for _, overlay := range subdirectories("overlays") {
		manifests[overlay] = cluster.Kustomize(t, "deploy/overlays/"+overlay)
	}
	for name, manifest := range manifests {
		t.Run(name, func(t *testing.T) {
			if name != "base" && manifest == manifests["base"] {
				t.Error("it changes nothing")
			}
			dryRun(t, c, manifest)
			d := typed[appsv1.Deployment](manifest, "Deployment")[0]
			checkPod(t, c, d)
			checkPorts(t, manifest, d.Spec.Template)
			checkRules(t, manifest)
		})
	}
	c.Namespace("flux-system")
	dryRun(t, c, readDeploy("gitops/flux.yaml"))
}

// Pod Security refuses only Pods, never the Deployment that would make them.
func checkPod(t *testing.T, c *cluster.Cluster, d appsv1.Deployment) {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "operator"}, Spec: *d.Spec.Template.Spec.DeepCopy()}
	create := func() error {
		_, err := kubernetes.NewForConfigOrDie(c.Config).CoreV1().Pods(d.Namespace).Create(t.Context(), pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}
	if err := create(); err != nil {
		t.Error(err)
	}
	container := pod.Spec.Containers[0]
	if !*container.SecurityContext.ReadOnlyRootFilesystem || container.Resources.Requests.Memory().IsZero() ||
		container.LivenessProbe.HTTPGet.Path != "/healthz" || container.ReadinessProbe.HTTPGet.Path != "/readyz" {
		t.Errorf("want a read-only root, a memory request and both probes, in %v", container)
	}
	pod.Spec.SecurityContext.SeccompProfile = nil
	if err := create(); err == nil || !strings.Contains(err.Error(), "restricted") {
		t.Errorf("namespace %s does not enforce the restricted profile: %v", d.Namespace, err)
	}
}

// checkPorts follows each reference to a port of the Pod.
func checkPorts(t *testing.T, manifest string, pod corev1.PodTemplateSpec) {
	container := pod.Spec.Containers[0]
	check := func(who, port string, selector map[string]string) {
		named := func(p corev1.ContainerPort) bool { return p.Name == port }
		if !slices.ContainsFunc(container.Ports, named) || !labels.SelectorFromSet(selector).Matches(labels.Set(pod.Labels)) {
			t.Errorf("%s wants port %s of Pods with %v, and finds none", who, port, selector)
		}
	}
	check("the liveness probe", container.LivenessProbe.HTTPGet.Port.String(), nil)
	check("the readiness probe", container.ReadinessProbe.HTTPGet.Port.String(), nil)
	for _, service := range typed[corev1.Service](manifest, "Service") {
		check(service.Name, service.Spec.Ports[0].TargetPort.String(), service.Spec.Selector)
	}
	type podMonitor struct {
		Spec struct {
			Selector            metav1.LabelSelector
			PodMetricsEndpoints []struct{ Port string }
		}
	}
	for _, monitor := range typed[podMonitor](manifest, "PodMonitor") {
		check("the PodMonitor", monitor.Spec.PodMetricsEndpoints[0].Port, monitor.Spec.Selector.MatchLabels)
	}
}

func checkRules(t *testing.T, manifest string) {
	for _, role := range append(typed[rbacv1.Role](manifest, "Role"), typed[rbacv1.Role](manifest, "ClusterRole")...) {
		for _, rule := range role.Rules {
			text := strings.Join(slices.Concat(rule.APIGroups, rule.Resources, rule.Verbs, rule.NonResourceURLs), " ")
			for _, banned := range []string{"*", "secrets", "impersonate", "escalate", "bind"} {
				if strings.Contains(text, banned) {
					t.Errorf("%s grants %q: %s", role.Name, banned, text)
				}
			}
		}
	}
}

func TestTakeoverComponentLeavesNoTraceOfTheDefaultGroup(t *testing.T) {
	t.Parallel()
	if manifest := cluster.Kustomize(t, "deploy", "external", "dashboard", "takeover"); strings.Contains(manifest, cluster.Group) {
		t.Errorf("%s is left in:\n%s", cluster.Group, manifest)
	}
}

func TestCRDFileIsCurrent(t *testing.T) {
	t.Parallel()
	// Neither tool reads outside its own directory, and Flux leaves out links.
	for _, file := range []string{"components/gitops-crds/crds.yaml", "chart/files/crds.yaml"} {
		if readDeploy(file) != string(must(exec.CommandContext(t.Context(), cluster.OperatorBinary(t), "crds").Output())) {
			t.Errorf("it is out of date; run: go run . crds > deploy/%s", file)
		}
	}
}
