package resources

import (
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// KubectlRecord is the annotation with kubectl's copy of a whole manifest. The cache drops it.
const KubectlRecord = "kubectl.kubernetes.io/last-applied-configuration"

// Pairs holds labels or annotations, in a tenth of the memory of a small map. It is a labels.Labels.
type Pairs []Pair

// Pair is one label or annotation.
type Pair struct{ Key, Value string }

// Lookup returns the value of key, and whether it is there.
func (p Pairs) Lookup(key string) (string, bool) {
	for _, pair := range p {
		if pair.Key == key {
			return pair.Value, true
		}
	}
	return "", false
}

// Get returns the value of key, or "".
func (p Pairs) Get(key string) string {
	value, _ := p.Lookup(key)
	return value
}

// Has reports whether key is there.
func (p Pairs) Has(key string) bool {
	_, ok := p.Lookup(key)
	return ok
}

// Map returns a copy as a map.
func (p Pairs) Map() map[string]string {
	m := make(map[string]string, len(p))
	for _, pair := range p {
		m[pair.Key] = pair.Value
	}
	return m
}

// MarshalJSON writes a JSON object.
func (p Pairs) MarshalJSON() ([]byte, error) {
	return json.Marshal(p.Map(), json.Deterministic(true))
}

// UnmarshalJSONFrom reads a JSON object, without KubectlRecord.
func (p *Pairs) UnmarshalJSONFrom(d *jsontext.Decoder) error {
	start, err := d.ReadToken()
	if err != nil || start.Kind() == 'n' {
		return err
	}
	if start.Kind() != '{' {
		return fmt.Errorf("want a map of strings, not %v", start.Kind())
	}
	var pair Pair
	for d.PeekKind() != '}' {
		if err := json.UnmarshalDecode(d, &pair.Key); err != nil {
			return err
		}
		if err := json.UnmarshalDecode(d, &pair.Value); err != nil {
			return err
		}
		if pair.Key != KubectlRecord {
			*p = append(*p, pair)
		}
	}
	_, err = d.ReadToken()
	return err
}
