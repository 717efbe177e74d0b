package controller_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"homelab.internal/homelab-operator/conditions"
	"homelab.internal/homelab-operator/controller"
	"homelab.internal/homelab-operator/resources"
)

func TestAnEmptyValueThatTheServerDropsIsAtRest(t *testing.T) {
	for _, empty := range []any{false, 0, "", []string{}, struct{}{}} {
		t.Run(fmt.Sprintf("%T", empty), func(t *testing.T) {
			inLab(t, func(l *lab) {
				l.server.mutate = func(_ string, o *object) { unstructured.RemoveNestedField(o.Object, "data", "dropped") }
				k := oneStep(func(r *controller.Run, s *spec) error {
					_, err := r.Apply(controller.Child{Type: configMaps, Key: key("a"), Body: data{Data: map[string]any{"dropped": empty, "kept": empty, "value": s.Text}}})
					return err
				})
				first := l.start(k)
				l.widget("a", "one")
				l.wantReason("a", conditions.Ready, "")
				l.wantRequests("POST configmaps/a", "PATCH configmaps/a", "PATCH widgets/a/status")
				first.stop()
				l.start(k)
				l.pass(time.Hour)
				l.wantRequests()

				l.patch("configmaps/a", `data: {kept: null}`)
				l.wantRequests("PATCH configmaps/a")
				if _, found, _ := unstructured.NestedFieldNoCopy(l.get("configmaps/a").Object, "data", "kept"); !found {
					l.t.Error("an empty value that the server keeps was not put back")
				}
				l.patch("widgets/a", `spec: {text: two}`)
				l.wantRequests("PATCH configmaps/a", "PATCH widgets/a/status")
			})
		})
	}
}

func TestAValueThatTheServerDropsIsReported(t *testing.T) {
	inLab(t, func(l *lab) {
		l.server.mutate = func(_ string, o *object) { unstructured.RemoveNestedField(o.Object, "data", "value") }
		l.start(oneChild(""))
		l.widget("a", "one")
		l.pass(time.Minute)
		l.wantReason("a", conditions.ManifestNeedsPatching, "data.value is changed or dropped as it is written")
		if writes := count(l.takeRequests(), "configmaps"); writes != 7 {
			l.t.Errorf("%d writes in a minute, want 7", writes)
		}
	})
}

func TestASecretsValuesStayInItsData(t *testing.T) {
	const password = "hunter2-hunter2"
	encoded := base64.StdEncoding.EncodeToString([]byte(password))
	secrets := controller.Controlled(group, resources.Type{Version: "v1", Resource: "secrets", Kind: "Secret"})
	type secret struct {
		Data       map[string]string `json:"data,omitempty"`
		StringData map[string]string `json:"stringData,omitempty"`
	}
	bodies := map[string]secret{
		"both":       {Data: map[string]string{"a": encoded}, StringData: map[string]string{"b": password}},
		"one":        {StringData: map[string]string{"a": password}},
		"not base64": {Data: map[string]string{"a": password}},
	}
	k := oneStep(func(r *controller.Run, s *spec) error {
		_, err := r.Apply(controller.Child{Type: secrets, Key: key("a"), Labels: map[string]string{"app": "a"}, Body: bodies[s.Text]})
		return err
	})
	k.Owns = []resources.Type{secrets}
	inLab(t, func(l *lab) {
		check := func(reason, keys string) {
			l.t.Helper()
			stored := l.get("secrets/a")
			if got := strings.ReplaceAll(fmt.Sprint(stored.Object["data"]), encoded, "x"); got != keys {
				l.t.Errorf("the data is %s, want %s", got, keys)
			}
			public := fmt.Sprint(stored.Object["metadata"], l.wantReason("a", reason, ""), l.logs)
			if strings.Contains(public, password) || strings.Contains(public, encoded) {
				l.t.Errorf("a value shows in %s", public)
			}
		}
		// As a record once was: the whole body.
		l.create("secrets/a", ourLabel+`, annotations: {example.com/applied: '{"stringData":{"old":"`+password+`"}}'}`, `data: {old: `+encoded+`, theirs: ""}`)
		l.start(k)
		l.widget("a", "both")
		check(conditions.Ready, "map[a:x b:x theirs:]")
		l.patch("widgets/a", `spec: {text: one}`)
		l.patch("secrets/a", `data: {a: ZWRpdGVk}`)
		check(conditions.Ready, "map[a:x theirs:]")

		l.patch("widgets/a", `spec: {text: not base64}`)
		check(conditions.Failed, "map[a:x theirs:]")
		l.refuse("PATCH secrets", apierrors.NewBadRequest("a webhook dislikes "+password))
		l.patch("widgets/a", `spec: {text: both}`)
		check(conditions.Failed, "map[a:x theirs:]")
		l.wantReason("a", conditions.Failed, "400 Bad Request")
	})
}
