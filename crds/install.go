package crds

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

// wholeCRDs is resources.CRDs with spec and status.
func wholeCRDs() resources.Type {
	t := resources.CRDs
	t.MetadataOnly = false
	return t
}

// Install creates the CRD and waits, for up to a minute, until it is served. With
// replace, it also updates one that exists, unless that has a higher Revision.
// It writes nothing when there is nothing to change, and is safe to run from several processes at once.
func (d Definition) Install(ctx context.Context, client *resources.Client, replace bool) error {
	var last error
	err := wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		last = d.install(ctx, client, replace)
		if apierrors.IsForbidden(last) || apierrors.IsInvalid(last) {
			return false, last
		}
		if seconds, ok := apierrors.SuggestsClientDelay(last); ok {
			time.Sleep(time.Duration(min(seconds, 5)) * time.Second)
		}
		return last == nil, nil
	})
	if err != nil && last != nil {
		return last
	}
	return err
}

// install takes one step, and returns nil only when no more are needed.
func (d Definition) install(ctx context.Context, client *resources.Client, replace bool) error {
	want := d.crd()
	key := resources.Key{Name: want.Name}
	write := client.Create
	live, err := client.Get(ctx, wholeCRDs(), key)
	switch {
	case apierrors.IsNotFound(err):
	case err != nil:
		return err
	case live.Deleting:
		return fmt.Errorf("the CRD %s is being deleted", key)
	case !replace || !d.outdates(live, want.Spec):
		return established(live)
	default:
		annotations := live.Annotations.Map()
		maps.Copy(annotations, want.Annotations)
		want.Annotations = annotations
		want.Labels = live.Labels.Map()
		want.Finalizers = live.Finalizers
		want.ResourceVersion = live.ResourceVersion
		write = client.Update
	}
	manifest, err := marshalCRD(want)
	if err != nil {
		return err
	}
	live, err = write(ctx, wholeCRDs(), key, manifest)
	if err != nil {
		return err
	}
	return established(live)
}

func (d Definition) outdates(live *resources.Object, want apiextensionsv1.CustomResourceDefinitionSpec) bool {
	revision, err := strconv.Atoi(live.Annotations.Get(d.revisionKey()))
	if err != nil || revision != d.Revision {
		return revision <= d.Revision
	}
	var have apiextensionsv1.CustomResourceDefinition
	if err := json.Unmarshal([]byte(live.Body), &have); err != nil {
		return true
	}
	have.Spec.Conversion = nil // the server's default
	return !equality.Semantic.DeepEqual(have.Spec, want)
}

func established(crd *resources.Object) error {
	status, err := resources.Decode[Status](crd.Status)
	if err == nil && conditions.Find(status.Conditions, "Established").Status != conditions.True {
		err = fmt.Errorf("the CRD %s is not served yet: %s", crd.Name, conditions.Find(status.Conditions, "NamesAccepted").Message)
	}
	return err
}

// CheckInstalled returns a problem if the cluster's CRD has a lower Revision, and so drops fields from each object that
// it reads or stores. crd is as resources.CRDs has it. One that is missing, or does not say, is taken to be new enough.
func (d Definition) CheckInstalled(crd *resources.Object) error {
	if crd == nil {
		return nil
	}
	revision, err := strconv.Atoi(crd.Annotations.Get(d.revisionKey()))
	if err != nil || revision >= d.Revision {
		return nil
	}
	return conditions.Because(conditions.MissingCRD, "The CRD %s is at revision %d, and would drop fields that this operator knows, so nothing is changed", d.Type, revision).
		Blocked("", "apply the output of `homelab-operator crds`, which is at revision %d", d.Revision)
}
