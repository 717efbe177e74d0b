package crds

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"homelab.internal/homelab-operator/resources"
)

const (
	// maxAnnotations is in characters, keys included. The fields' itemMax repeats it.
	maxAnnotations = 16384
	// maxHeaders is the same for a map of headers, which a route repeats for each path.
	maxHeaders = 4096
	// maxKey is that of a label: a DNS name, a slash and 63 characters.
	maxKey = 317

	// maxCachedField is in bytes of JSON, where a character takes up to six. A child holds its annotations
	// twice, in 256 KiB at most, so a larger field could never be served.
	maxCachedField = 120 << 10
	// maxCachedList bounds each of an object's labels, annotations, finalizers and owners. No schema can.
	maxCachedList = 8 << 10
	// entrySize is about what an entry takes in memory beside its text.
	entrySize = 32
)

func annotationsFit() Rule { return entriesFit(maxAnnotations) }

func entriesFit(limit int) Rule {
	return Holds(fmt.Sprintf("self.map(k, size(k) + size(self[k])).sum() <= %d", limit),
		fmt.Sprintf("must be at most %d characters in all, keys included", limit),
		func(entries map[string]string) bool {
			total := 0
			for key, value := range entries {
				total += utf8.RuneCountInString(key) + utf8.RuneCountInString(value)
			}
			return total <= limit
		})
}

func keysFit() Rule {
	return Holds(fmt.Sprintf("self.all(k, size(k) <= %d)", maxKey),
		fmt.Sprintf("each key must be at most %d characters long", maxKey),
		func(labels map[string]string) bool {
			for key := range labels {
				if utf8.RuneCountInString(key) > maxKey {
					return false
				}
			}
			return true
		})
}

// boundedType returns the Type of one of our kinds, of whose objects the cache keeps a bounded part.
func boundedType(group, resource, kind string) resources.Type {
	t := resources.Custom(group, "v1", resource, kind)
	t.Transform = bounded{}
	return t
}

// body is an Object's Body. Oversized names the fields that the cache left out of Spec, for Validate to report.
type body[S any] struct {
	Spec      S        `json:"spec"`
	Oversized []string `json:"oversized,omitempty"`
}

type bounded struct{}

// Transform implements resources.Transform.
func (bounded) Transform(o *resources.Object) {
	pairSize := func(p resources.Pair) int { return len(p.Key) + len(p.Value) }
	o.Labels = thoseThatFit(o.Labels, pairSize)
	o.Annotations = thoseThatFit(o.Annotations, pairSize)
	o.Finalizers = thoseThatFit(o.Finalizers, func(name string) int { return len(name) })
	o.Owners = thoseThatFit(o.Owners, func(owner resources.Owner) int {
		return len(owner.APIVersion) + len(owner.Kind) + len(owner.Name) + len(owner.UID)
	})
	if len(o.Body) > maxCachedField {
		o.Body = withoutOversizedFields(o.Body)
	}
}

// thoseThatFit returns the list itself, or else a copy without each entry that would take it over maxCachedList.
func thoseThatFit[E any](list []E, size func(E) int) []E {
	var kept []E
	room := maxCachedList
	for _, entry := range list {
		if need := entrySize + size(entry); need <= room {
			room -= need
			kept = append(kept, entry)
		}
	}
	if len(kept) == len(list) {
		return list
	}
	return kept
}

func withoutOversizedFields(text string) string {
	b, err := resources.Decode[body[map[string]jsontext.Value]](text)
	if err != nil {
		return text // so that the reader meets the error
	}
	for name, value := range b.Spec {
		if len(value) > maxCachedField {
			delete(b.Spec, name)
			b.Oversized = append(b.Oversized, name)
		}
	}
	slices.Sort(b.Oversized)
	out, err := json.Marshal(b, json.Deterministic(true))
	if err != nil {
		return text
	}
	return string(out)
}
