package cluster

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Stored returns what a release left in test/compat: its "crds", or the "objects" of its scene.
func Stored(t T, release, what string) []*Object {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(Root(t), "test", "compat", "testdata", release, what+".yaml"))
	must(t, err)
	objects, err := Parse(string(content))
	must(t, err)
	return objects
}

// InstallCRDsOf puts those of a release in place of any that are there, as a rollback would. "" stands for today's.
func (c *Cluster) InstallCRDsOf(release string) {
	c.t.Helper()
	crds := c.loadCRDs([]CRDSet{Ours})
	if release != "" {
		crds = Stored(c.t, release, "crds")
	}
	for _, crd := range crds {
		c.Apply(crd.String())
		c.WaitServed(crd.GetName())
	}
}

// Resource guesses the plural from the kind.
func (o *Object) Resource() Resource {
	plural := strings.ToLower(o.GetKind()) + "s"
	if stem, ok := strings.CutSuffix(strings.ToLower(o.GetKind()), "y"); ok && o.GetKind() != "Gateway" {
		plural = stem + "ies"
	}
	return o.GroupVersionKind().GroupVersion().WithResource(plural)
}

// IsOurKind is true of a Domain and a DomainService.
func (o *Object) IsOurKind() bool { return o.GroupVersionKind().Group == Group }

// Restore creates stored objects, each with its status. The server gives each object a new UID,
// creation time and generation, so what refers to those is rewritten, and the order of ages is kept.
func (c *Cluster) Restore(objects []*Object) {
	c.t.Helper()
	owners := slices.DeleteFunc(slices.Clone(objects), func(o *Object) bool { return !o.IsOurKind() })
	slices.SortStableFunc(owners, func(a, b *Object) int {
		return cmp.Or(a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time), cmp.Compare(a.Key(), b.Key()))
	})

	uids := map[types.UID]types.UID{}
	var previous *Object
	var created time.Time
	for _, o := range owners {
		if previous != nil && o.GetCreationTimestamp().After(previous.GetCreationTimestamp().Time) {
			time.Sleep(time.Until(created.Add(time.Second)))
		}
		live := c.create(o)
		uids[o.GetUID()] = live.GetUID()
		created = live.GetCreationTimestamp().Time
		previous = o
	}
	for _, o := range slices.DeleteFunc(slices.Clone(objects), (*Object).IsOurKind) {
		text := o.String()
		for stored, live := range uids {
			text = strings.ReplaceAll(text, string(stored), string(live))
		}
		remapped, err := Parse(text)
		must(c.t, err)
		c.create(remapped[0])
	}
}

var observedGeneration = regexp.MustCompile(`"observedGeneration":(\d+)`)

// create keeps each observed generation as far behind the object's as it was.
func (c *Cluster) create(stored *Object) *Object {
	c.t.Helper()
	fresh := stored.DeepCopy()
	fresh.SetUID("")
	options := metav1.CreateOptions{FieldValidation: metav1.FieldValidationStrict}
	if stored.GetLabels()[Group+"/controlled"] == "true" {
		options.FieldManager = "homelab-operator" // Managed fields are not stored, and this makes them anew.
	}
	resource := stored.Resource()
	live, err := c.Dynamic.Resource(resource).Namespace(stored.GetNamespace()).Create(context.Background(), fresh, options)
	must(c.t, err)
	status := stored.Field("status")
	if status == "" {
		return &Object{Unstructured: *live}
	}
	status = observedGeneration.ReplaceAllStringFunc(status, func(field string) string {
		name, value, _ := strings.Cut(field, ":")
		observed, err := strconv.ParseInt(value, 10, 64)
		must(c.t, err)
		return name + ":" + strconv.FormatInt(observed-stored.GetGeneration()+live.GetGeneration(), 10)
	})
	return c.Patch(resource, stored.GetNamespace(), stored.GetName(), `{"status":`+status+`}`, "status")
}
