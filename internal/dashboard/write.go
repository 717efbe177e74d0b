package dashboard

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"homelab.internal/homelab-operator/internal/dashboard/access"
	"homelab.internal/homelab-operator/internal/dashboard/admin"
	"homelab.internal/homelab-operator/internal/manifest"
)

const maxBody = 1 << 20

// bodyLimits are several times what the largest valid object needs.
var bodyLimits = manifest.Limits{Size: maxBody, Objects: 100, Values: 10_000, Aliased: 256 << 10}

func (s *server) put(w http.ResponseWriter, c call) error {
	options, err := applyOptions(c)
	if err != nil {
		return err
	}
	if err := mayPatch(c); err != nil {
		return err
	}
	body, err := readBody(w, c)
	if err != nil {
		return err
	}
	documents, err := bodyLimits.Read(body)
	if err != nil {
		return refusal(http.StatusBadRequest, "reading the body: %v", err)
	}
	if len(documents) != 1 {
		return refusal(http.StatusBadRequest, "the body must hold one %s, but holds %d objects", c.kind.Kind, len(documents))
	}
	o, err := s.admin.Apply(c.Context(), c.caller.Client, c.kind, c.key, documents[0].JSON, options)
	if err != nil {
		return err
	}
	if !options.DryRun {
		s.logWrite("applied", c)
	}
	return writeJSON(w, cached{kind: &c.kind, object: o})
}

// mayPatch comes before the body is read, so that a caller without the right costs nothing.
// Every PUT is a patch to the API server, which has the last word.
func mayPatch(c call) error {
	right := access.To("patch", c.kind, c.key.Namespace)
	right.Name = c.key.Name
	allowed, err := c.caller.Has(c.Context(), right)
	if err == nil && !allowed {
		return refusal(http.StatusForbidden, "%s may not patch %s in the namespace %s", c.caller.User, c.kind, c.key.Namespace)
	}
	return err
}

// applyOptions refuses what it does not know: a mistyped dry run must not become a write.
func applyOptions(c call) (o admin.ApplyOptions, err error) {
	switch c.URL.RawQuery {
	case "", "dryRun=false":
	case "dryRun=true", "dryRun=All":
		o.DryRun = true
	default:
		return o, refusal(http.StatusBadRequest, "PUT takes one parameter, dryRun=true or dryRun=false")
	}
	// A proxy that compresses makes the ETag weak.
	match := c.Header.Get("If-Match")
	noneMatch := c.Header.Get("If-None-Match")
	o.Edit = strings.Trim(strings.TrimPrefix(match, "W/"), `"`)
	o.CreateOnly = noneMatch == "*"
	if match != "" && (o.Edit == "" || o.Edit == "*" || o.CreateOnly) || noneMatch != "" && !o.CreateOnly {
		return o, refusal(http.StatusBadRequest, "send either If-None-Match: * to create, or If-Match with an ETag to edit")
	}
	return o, nil
}

func readBody(w http.ResponseWriter, c call) ([]byte, error) {
	tooLarge := refusal(http.StatusRequestEntityTooLarge, "the body is over the limit of 1 MiB")
	if c.ContentLength > maxBody {
		return nil, tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, c.Body, maxBody))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	} else if err != nil {
		return nil, refusal(http.StatusBadRequest, "reading the body: %v", err)
	}
	return body, nil
}

func (s *server) remove(w http.ResponseWriter, c call) error {
	if c.URL.RawQuery != "" || c.Header.Get("If-Match") != "" {
		return refusal(http.StatusBadRequest, "DELETE takes no parameters and no If-Match, and has no dry run")
	}
	if err := s.admin.Remove(c.Context(), c.caller.Client, c.kind, c.key); err != nil {
		return err
	}
	s.logWrite("deleted", c)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *server) logWrite(what string, c call) {
	s.log.Info(what+" through the dashboard", "user", c.caller.User, "kind", c.kind.Kind, "object", c.key.String())
}
