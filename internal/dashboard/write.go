package dashboard

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/internal/dashboard/admin"
	"homelab.internal/homelab-operator/internal/manifest"
	"homelab.internal/homelab-operator/resources"
)

const maxBody = 1 << 20

// bodyLimits are several times what the largest valid object needs.
var bodyLimits = manifest.Limits{Size: maxBody, Objects: 100, Values: 10_000, Aliased: 256 << 10}

func (s *server) put(w http.ResponseWriter, c call) error {
	options, err := applyOptions(c)
	if err != nil {
		return err
	}
	o, err := s.apply(w, c, options)
	if err != nil {
		return err
	}
	if !options.DryRun {
		s.logWrite("applied", c)
	}
	return writeJSON(w, cached{kind: &c.kind, object: o})
}

func (s *server) apply(w http.ResponseWriter, c call, options admin.ApplyOptions) (*resources.Object, error) {
	// This comes before the body is read, so that a caller without the right costs nothing.
	if err := c.must("patch"); err != nil {
		return nil, err
	}
	if err := s.admin.CheckRevisions(c.Context(), s.env.Domains, s.env.DomainServices); err != nil {
		return nil, refusal(http.StatusServiceUnavailable, "%v", err)
	}
	body, err := readBody(w, c)
	if err != nil {
		return nil, err
	}
	documents, err := bodyLimits.Read(body)
	if err != nil {
		return nil, refusal(http.StatusBadRequest, "the YAML cannot be read: %v", err)
	}
	if len(documents) != 1 {
		return nil, refusal(http.StatusBadRequest, "the body must hold one %s, but holds %d objects", c.kind.Kind, len(documents))
	}
	o, err := s.admin.Apply(c.Context(), c.caller.Client, c.kind, c.key, documents[0].JSON, options)
	if apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) {
		return nil, s.inOurWords(documents[0], err)
	}
	return o, err
}

// maxFaults is how many faults of one body are named.
const maxFaults = 10

// inOurWords gives the API server's refusal of a spec the words of render, and the lines of the body.
func (s *server) inOurWords(document manifest.Document, refused error) error {
	o, err := resources.Parse(document.JSON)
	if err != nil {
		return refused
	}
	var lines []string
	for _, kind := range []crds.Definition{s.env.Domains, s.env.DomainServices} {
		if kind.Type.Kind != document.Kind {
			continue
		}
		for _, fault := range crds.FieldErrors(kind.Validate(o)) {
			lines = append(lines, fmt.Sprintf("line %d: %v", document.Line(fault.Field), fault))
		}
	}
	if len(lines) == 0 {
		return refused
	}
	p := *problemOf(refused)
	p.Message = strings.Join(lines[:min(len(lines), maxFaults)], "\n")
	return &p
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
	match := c.Header.Get("If-Match")
	noneMatch := c.Header.Get("If-None-Match")
	o.Edit = versionOf(match)
	o.CreateOnly = noneMatch == "*"
	if match != "" && (o.Edit == "" || o.CreateOnly) || noneMatch != "" && !o.CreateOnly {
		return o, refusal(http.StatusBadRequest, "send either If-None-Match: * to create, or If-Match with an ETag to edit")
	}
	return o, nil
}

// versionOf is empty for an If-Match that names none. A proxy that compresses makes the ETag weak.
func versionOf(match string) string {
	if match == "*" {
		return ""
	}
	return strings.Trim(strings.TrimPrefix(match, "W/"), `"`)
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
	match := c.Header.Get("If-Match")
	if c.URL.RawQuery != "" || match != "" && versionOf(match) == "" {
		return refusal(http.StatusBadRequest, "DELETE takes no parameters, has no dry run, and takes only an ETag as If-Match")
	}
	if err := s.admin.Remove(c.Context(), c.caller.Client, c.kind, c.key, versionOf(match)); err != nil {
		return err
	}
	s.logWrite("deleted", c)
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *server) logWrite(what string, c call) {
	s.log.Info(what+" through the dashboard", "user", c.caller.User, "kind", c.kind.Kind, "object", c.key.String())
}
