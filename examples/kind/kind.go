// Package example is a kind of someone else's, built on the kit. A Tile puts a
// Service on a start page, by way of a ConfigMap that the page reads.
package example

import (
	"fmt"
	"strings"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

const group = "start.example.com"

type spec struct {
	Title   string `json:"title" schema:"required,max=40" doc:"The text on the tile."`
	Service string `json:"service" schema:"required,max=63" doc:"A Service in this namespace."`
}

type status struct {
	URL string `json:"url,omitzero" doc:"Where the tile leads."`
}

// The parts of other kinds that a Tile reads and writes.
type (
	service struct {
		Spec struct {
			Ports []struct {
				Port int32 `json:"port"`
			} `json:"ports"`
		} `json:"spec"`
	}
	configMap struct {
		Data map[string]string `json:"data"`
	}
)

var (
	services = resources.Type{Version: "v1", Resource: "services", Kind: "Service",
		Transform: resources.Only[service, struct{}]{}}
	configMaps = controller.Controlled(group,
		resources.Type{Version: "v1", Resource: "configmaps", Kind: "ConfigMap"})
)

var tile = &controller.Kind[spec, status]{
	Definition: crds.Define[spec, status](crds.Definition{
		Type:        resources.Custom(group, "v1", "tiles", "Tile"),
		Description: "A Tile puts a Service on the start page.",
		Revision:    1,
		Columns:     []crds.Column{{Name: "URL", JSONPath: ".status.url"}},
	}),
	Owns:      []resources.Type{configMaps},
	Validate:  validate,
	Reconcile: reconcile,
}

func validate(s *spec) error {
	s.Title = strings.TrimSpace(s.Title)
	if s.Title == "" {
		return &crds.FieldError{Field: "spec.title", Message: "is blank; write the text for the tile"}
	}
	return nil
}

func reconcile(r *controller.Run, s *spec, st *status) {
	_ = r.Step("ConfigMap", func() error {
		url, err := address(r, resources.Key{Namespace: r.Object.Namespace, Name: s.Service})
		if err != nil {
			return err
		}
		_, err = r.Apply(controller.Child{Type: configMaps, Key: r.Object.Key,
			Body: configMap{Data: map[string]string{"title": s.Title, "url": url}}})
		if err == nil {
			st.URL = url
		}
		return err
	})
}

// address reads the Service, found or not, so any change to its ports brings another run.
func address(r *controller.Run, key resources.Key) (string, error) {
	o, err := r.Get(services, key)
	if err != nil {
		return "", err
	}
	if o == nil {
		return "", conditions.Because("MissingService", "Service %s does not exist", key).Blocked("spec.service", "create it")
	}
	found, err := resources.Decode[service](o.Body)
	if err != nil {
		return "", err
	}
	if len(found.Spec.Ports) == 0 {
		return "", conditions.Because("MissingPort", "Service %s has no port", key).Blocked("spec.service", "add one")
	}
	return fmt.Sprintf("http://%s.%s.svc:%d", key.Name, key.Namespace, found.Spec.Ports[0].Port), nil
}
