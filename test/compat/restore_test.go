package compat

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"homelab.internal/homelab-operator/test/cluster"
)

func storedObjects(t *testing.T, r release) []*cluster.Object {
	t.Helper()
	objects, err := cluster.Parse(r.read(t, "objects.yaml"))
	must(t, err)
	return objects
}

func resourceOf(o *cluster.Object) cluster.Resource {
	plural := strings.ToLower(o.GetKind()) + "s"
	if stem, ok := strings.CutSuffix(strings.ToLower(o.GetKind()), "y"); ok && o.GetKind() != "Gateway" {
		plural = stem + "ies"
	}
	return o.GroupVersionKind().GroupVersion().WithResource(plural)
}

func isOurKind(o *cluster.Object) bool { return o.GroupVersionKind().Group == cluster.Group }

// restore installs a release's CRDs and objects. The server gives each object a new UID,
// creation time and generation, so what refers to those is rewritten, and the order of ages is kept.
func restore(t *testing.T, c *cluster.Cluster, r release) {
	t.Helper()
	for _, crd := range c.Apply(r.read(t, "crds.yaml")) {
		c.WaitServed(crd.GetName())
	}
	objects := storedObjects(t, r)
	owners := slices.DeleteFunc(slices.Clone(objects), func(o *cluster.Object) bool { return !isOurKind(o) })
	slices.SortStableFunc(owners, func(a, b *cluster.Object) int {
		return cmp.Or(a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time), cmp.Compare(a.Key(), b.Key()))
	})

	uids := map[types.UID]types.UID{}
	var previous *cluster.Object
	var created time.Time
	for _, o := range owners {
		if previous != nil && o.GetCreationTimestamp().After(previous.GetCreationTimestamp().Time) {
			time.Sleep(time.Until(created.Add(time.Second)))
		}
		live := create(t, c, o)
		uids[o.GetUID()] = live.GetUID()
		created = live.GetCreationTimestamp().Time
		previous = o
	}
	for _, o := range slices.DeleteFunc(objects, isOurKind) {
		text := o.String()
		for stored, live := range uids {
			text = strings.ReplaceAll(text, string(stored), string(live))
		}
		remapped, err := cluster.Parse(text)
		must(t, err)
		create(t, c, remapped[0])
	}
}

var observedGeneration = regexp.MustCompile(`"observedGeneration":(\d+)`)

// create keeps each observed generation as far behind the object's as it was.
func create(t *testing.T, c *cluster.Cluster, stored *cluster.Object) *cluster.Object {
	t.Helper()
	fresh := stored.DeepCopy()
	fresh.SetUID("")
	options := metav1.CreateOptions{FieldValidation: metav1.FieldValidationStrict}
	if stored.GetLabels()[cluster.Group+"/controlled"] == "true" {
		options.FieldManager = "homelab-operator" // Managed fields are not stored, and this makes them anew.
	}
	resource := resourceOf(stored)
	live, err := c.Dynamic.Resource(resource).Namespace(stored.GetNamespace()).Create(t.Context(), fresh, options)
	must(t, err)
	status := stored.Field("status")
	if status == "" {
		return &cluster.Object{Unstructured: *live}
	}
	status = observedGeneration.ReplaceAllStringFunc(status, func(field string) string {
		name, value, _ := strings.Cut(field, ":")
		observed, err := strconv.ParseInt(value, 10, 64)
		must(t, err)
		return name + ":" + strconv.FormatInt(observed-stored.GetGeneration()+live.GetGeneration(), 10)
	})
	return c.Patch(resource, stored.GetNamespace(), stored.GetName(), `{"status":`+status+`}`, "status")
}
