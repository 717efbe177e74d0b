package crds

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"strconv"
	"time"

	"github.com/go-json-experiment/json"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/resources"
)

var crdType = resources.Type{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions", Kind: "CustomResourceDefinition", ClusterScoped: true}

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
	want, err := d.crd()
	if err != nil {
		return err
	}
	key, write := resources.Key{Name: want.Metadata.Name}, client.Create
	live, err := client.Get(ctx, crdType, key)
	switch {
	case apierrors.IsNotFound(err):
	case err != nil:
		return err
	case live.Deleting:
		return fmt.Errorf("the CRD %s is being deleted", key)
	case !replace || !d.outdates(live, want):
		return established(live)
	default:
		annotations := live.Annotations.Map()
		maps.Copy(annotations, want.Metadata.Annotations)
		m := &want.Metadata
		m.ResourceVersion, m.Labels, m.Annotations, m.Finalizers = live.ResourceVersion, live.Labels.Map(), annotations, live.Finalizers
		write = client.Update
	}
	manifest, err := json.Marshal(want)
	if err != nil {
		return err
	}
	if live, err = write(ctx, crdType, key, manifest); err != nil {
		return err
	}
	return established(live)
}

func (d Definition) outdates(live *resources.Object, want crd) bool {
	revision, err := strconv.Atoi(live.Annotations.Get(d.revisionKey()))
	if err != nil || revision != d.Revision {
		return revision <= d.Revision
	}
	have, err := resources.Spec[crdSpec](live)
	return err != nil || have.Versions.Canonicalize() != nil || want.Spec.Versions.Canonicalize() != nil || !reflect.DeepEqual(have, want.Spec)
}

func established(crd *resources.Object) error {
	status, err := resources.Decode[Status](crd.Status)
	if err == nil && conditions.Find(status.Conditions, "Established").Status != conditions.True {
		err = fmt.Errorf("the CRD %s is not served yet: %s", crd.Name, conditions.Find(status.Conditions, "NamesAccepted").Message)
	}
	return err
}
