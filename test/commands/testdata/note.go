package kinds

import (
	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/site"
	"homelab.internal/homelab-operator/resources"
)

type noteSpec struct {
	Text string `json:"text" schema:"required,max=20" doc:"What it says."`
}

type noteBody struct {
	Data map[string]string `json:"data"`
}

// note is a third kind, for a test to add: a Note becomes a ConfigMap.
func note(env *site.Env) controller.AnyKind {
	configMaps := controller.Controlled(env.Group, resources.Type{Version: "v1", Resource: "configmaps", Kind: "ConfigMap"})
	return &controller.Kind[noteSpec, struct{}]{
		Definition: crds.Define[noteSpec, struct{}](crds.Definition{Type: resources.Custom(env.Group, "v1", "notes", "Note"), Revision: 1}),
		Owns:       []resources.Type{configMaps},
		Reconcile: func(r *controller.Run, spec *noteSpec, _ *struct{}) {
			_ = r.Step("ConfigMap", func() error {
				if spec.Text == "rude" {
					return conditions.Because("Impolite", "The note is rude").Stuck("spec.text", "say please")
				}
				_, err := r.Apply(controller.Child{Type: configMaps, Key: r.Object.Key, Body: noteBody{Data: map[string]string{"text": spec.Text}}})
				return err
			})
		},
	}
}
