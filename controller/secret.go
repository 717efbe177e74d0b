package controller

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/resources"
)

// This file keeps the values of a Secret out of annotations, logs and messages.

func isSecret(t resources.Type) bool { return t.Group == "" && t.Resource == "secrets" }

type secretBody struct {
	Data       map[string][]byte `json:"data,omitempty"`
	StringData map[string]string `json:"stringData,omitempty"`
	Rest       jsontext.Value    `json:",embed"`
}

// splitSecret returns the body of a Secret as the server stores it, with
// stringData moved into data, and its shape: the same with every value empty.
func splitSecret(body string) (stored, shape string, err error) {
	secret, err := resources.Decode[secretBody](body)
	if err != nil { // which may quote a value
		return "", "", errors.New("its data must hold base64 text, and its stringData text")
	}
	data := map[string][]byte{}
	keys := map[string][]byte{}
	for key, value := range secret.Data {
		data[key] = value
		keys[key] = nil
	}
	for key, value := range secret.StringData {
		data[key] = []byte(value)
		keys[key] = nil
	}
	withValues, err := json.Marshal(secretBody{Data: data, Rest: secret.Rest}, json.Deterministic(true))
	if err != nil {
		return "", "", err
	}
	withoutValues, err := json.Marshal(secretBody{Data: keys, Rest: secret.Rest}, json.Deterministic(true))
	return string(withValues), string(withoutValues), err
}

// withoutServerMessage rewords the server's refusal to write a Secret, since it or a webhook may quote the object.
func withoutServerMessage(key resources.Key, err error) error {
	refusal, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok {
		return err
	}
	status := refusal.Status()
	status.Message = fmt.Sprintf("write Secret %s: the server answered %d %s; its message is left out, as it may quote a value",
		key, status.Code, http.StatusText(int(status.Code)))
	return &apierrors.StatusError{ErrStatus: status}
}
