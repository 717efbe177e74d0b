package main

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	group           = "homelab.internal"
	controlledLabel = group + "/controlled"
)

func addKinds(scheme *runtime.Scheme) {
	version := schema.GroupVersion{Group: group, Version: "v1"}
	scheme.AddKnownTypes(version, &Domain{}, &DomainList{}, &DomainService{}, &DomainServiceList{})
	metav1.AddToGroupVersion(scheme, version)
}

// Domain has the one field that a route needs.
type Domain struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Hostname string `json:"hostname"`
	} `json:"spec"`
}

// DomainService has the fields that the benchmark sets.
type DomainService struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Domain      string `json:"domain"`
		Subdomain   string `json:"subdomain"`
		Path        string `json:"path,omitempty"`
		Destination struct {
			Host string `json:"host"`
			Port struct {
				Number uint32 `json:"number"`
			} `json:"port"`
		} `json:"destination"`
	} `json:"spec"`
	Status status `json:"status"`
}

type status struct {
	ObservedGeneration int64       `json:"observedGeneration,omitempty"`
	URL                string      `json:"url,omitempty"`
	Conditions         []condition `json:"conditions,omitempty"`
}

type condition struct {
	metav1.Condition `json:",inline"`
	Resource         bool `json:"resource,omitempty"`
}

// DomainList is a list of Domains.
type DomainList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata"`
	Items           []Domain `json:"items"`
}

// DomainServiceList is a list of DomainServices.
type DomainServiceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata"`
	Items           []DomainService `json:"items"`
}

func (s *DomainService) domainKey() client.ObjectKey {
	if namespace, name, ok := strings.Cut(s.Spec.Domain, "/"); ok {
		return client.ObjectKey{Namespace: namespace, Name: name}
	}
	return client.ObjectKey{Namespace: s.Namespace, Name: s.Spec.Domain}
}

// DeepCopyObject implements runtime.Object.
func (d *Domain) DeepCopyObject() runtime.Object {
	c := *d
	d.DeepCopyInto(&c.ObjectMeta)
	return &c
}

// DeepCopyObject implements runtime.Object.
func (s *DomainService) DeepCopyObject() runtime.Object {
	c := *s
	s.DeepCopyInto(&c.ObjectMeta)
	c.Status.Conditions = slices.Clone(s.Status.Conditions)
	return &c
}

// DeepCopyObject implements runtime.Object.
func (l *DomainList) DeepCopyObject() runtime.Object {
	return &DomainList{TypeMeta: l.TypeMeta, ListMeta: *l.DeepCopy(), Items: copyItems(l.Items)}
}

// DeepCopyObject implements runtime.Object.
func (l *DomainServiceList) DeepCopyObject() runtime.Object {
	return &DomainServiceList{TypeMeta: l.TypeMeta, ListMeta: *l.DeepCopy(), Items: copyItems(l.Items)}
}

func copyItems[T any, P interface {
	*T
	runtime.Object
}](items []T) []T {
	copies := make([]T, len(items))
	for i := range items {
		copies[i] = *P(&items[i]).DeepCopyObject().(P)
	}
	return copies
}
