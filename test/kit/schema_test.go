package kit_test

import (
	"fmt"
	"net/netip"
	"reflect"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"

	"homelab.internal/homelab-operator/crds"
	"homelab.internal/homelab-operator/resources"
)

type embedded struct {
	Colour string `json:"colour,omitzero" schema:"max=5"`
}

func (embedded) Rules() map[string][]crds.Rule {
	return map[string][]crds.Rule{"colour": {crds.Avoids("^pink$", "must not be pink")}}
}

// Optional is exported, since JSON cannot fill in a pointer to an unexported struct.
type Optional struct {
	Size int `json:"size,omitzero"`
}

type everything struct {
	embedded
	*Optional
	Time     time.Time            `json:"time,omitzero"`
	MetaTime metav1.Time          `json:"metaTime,omitzero"`
	Bytes    []byte               `json:"bytes,omitzero"`
	Duration metav1.Duration      `json:"duration,omitzero"`
	Float32  float32              `json:"float32,omitzero"`
	Float64  float64              `json:"float64,omitzero" schema:"min=-0.5"`
	Int8     int8                 `json:"int8,omitzero"`
	Int32    int32                `json:"int32,omitzero"`
	Int64    int64                `json:"int64,omitzero"`
	Uint16   uint16               `json:"uint16,omitzero"`
	Uint64   uint64               `json:"uint64,omitzero"`
	Code     int                  `json:"code,omitzero" schema:"enum=301|302"`
	Pair     [2]string            `json:"pair,omitzero"`
	Port     intstr.IntOrString   `json:"port,omitzero"`
	Quantity *resource.Quantity   `json:"quantity,omitzero"`
	Address  netip.Addr           `json:"address,omitzero"`
	Raw      jsontext.Value       `json:"raw,omitzero"`
	Object   runtime.RawExtension `json:"object,omitzero"`
	Any      map[string]any       `json:"any,omitzero"`
}

func TestTheServerJudgesTheSchemaOfEveryType(t *testing.T) {
	l := newLab(t)
	d := crds.Define[everything, status](crds.Definition{Type: resources.Custom("kit.example.com", "v1", "samples", "Sample"), Revision: 1})
	install(t, d)
	client, err := resources.NewClient(l.config)
	must(t, err)
	manifest := func(spec string) []byte {
		return fmt.Appendf(nil, `{"apiVersion":"kit.example.com/v1","kind":"Sample","metadata":{"name":"a"},"spec":%s}`, spec)
	}

	t.Run("an object comes back as it went", func(t *testing.T) {
		moment := time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
		want := everything{
			embedded: embedded{Colour: "red"}, Optional: &Optional{Size: 3},
			Time: moment.Add(time.Nanosecond), MetaTime: metav1.NewTime(moment.Local()), Duration: metav1.Duration{Duration: 1500 * time.Nanosecond},
			Bytes: []byte{0, 255}, Float32: 0.25, Float64: 1.5, Int8: -128, Int32: 1, Int64: 1<<62 + 1, Uint16: 65535, Uint64: 1 << 40, Code: 301,
			Pair: [2]string{"a", "b"}, Port: intstr.FromString("http"), Quantity: new(resource.MustParse("2Gi")), Address: netip.MustParseAddr("fd00::1"),
			Raw: jsontext.Value(`[1,{"a":"b"}]`), Object: runtime.RawExtension{Raw: []byte(`{"a":{"b":1}}`)}, Any: map[string]any{"a": []any{true}},
		}
		spec, err := json.Marshal(want)
		must(t, err)
		stored, err := client.Create(t.Context(), d.Type, l.key("a"), manifest(string(spec)))
		must(t, err)
		must(t, d.Validate(stored))
		got, err := resources.Spec[everything](stored)
		must(t, err)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
		must(t, client.Remove(t.Context(), d.Type, l.key("a"), resources.Preconditions{}))
	})

	// A schema cannot say all that a Go type refuses: undecodable is what only Validate can tell.
	for field, values := range map[string]struct{ valid, invalid, undecodable []string }{
		"colour":   {valid: []string{`"red"`}, invalid: []string{`"pink"`, `"purple"`, `1`}},
		"size":     {valid: []string{`1`}, invalid: []string{`"1"`}},
		"time":     {valid: []string{`"2030-01-02T03:04:05.5+01:00"`}, invalid: []string{`"2030-01-02"`, `""`, `1`, `{}`}},
		"metaTime": {valid: []string{`"2030-01-02T03:04:05Z"`}, invalid: []string{`"soon"`, `{}`}},
		"bytes":    {valid: []string{`"AP8="`}, invalid: []string{`"not base64"`, `[1]`}},
		"duration": {valid: []string{`"1h30m"`, `"0"`, `"-.5s"`}, invalid: []string{`"1d"`, `"5"`, `""`, `5`}, undecodable: []string{`"9999999h"`}},
		"float32":  {valid: []string{`1`, `-1.5`}, invalid: []string{`1e39`, `"1"`}},
		"float64":  {valid: []string{`-0.5`, `1e300`}, invalid: []string{`-0.6`}},
		"int8":     {valid: []string{`-128`, `127`}, invalid: []string{`-129`, `128`, `1.5`}},
		"int32":    {valid: []string{`2147483647`}, invalid: []string{`2147483648`}},
		"int64":    {valid: []string{`9223372036854775807`}, invalid: []string{`1e30`}},
		"uint16":   {valid: []string{`0`, `65535`}, invalid: []string{`-1`, `65536`}},
		"uint64":   {valid: []string{`4294967296`}, invalid: []string{`-1`}},
		"code":     {valid: []string{`302`}, invalid: []string{`303`, `"301"`}},
		"pair":     {valid: []string{`["a","b"]`}, invalid: []string{`["a"]`, `["a","b","c"]`}},
		"port":     {valid: []string{`80`, `"http"`}, invalid: []string{`1.5`, `true`, `{}`}, undecodable: []string{`4294967296`}},
		"quantity": {valid: []string{`2`, `"500m"`, `"1.5Gi"`, `"1e3"`}, invalid: []string{`0.5`, `"2GB"`, `"Gi"`, `"1e999999999"`}},
		"address":  {valid: []string{`"192.0.2.1"`}, invalid: []string{`{}`, `1`}, undecodable: []string{`"nas"`}},
		"raw":      {valid: []string{`1`, `"a"`, `[null]`, `{"a":{"b":1}}`}},
		"any":      {valid: []string{`{"a":1,"b":{"c":[]}}`}, invalid: []string{`[]`}},
	} {
		judge := func(values []string, wantServer, wantValidate bool) {
			for _, value := range values {
				text := manifest(fmt.Sprintf(`{%q:%s}`, field, value))
				o, err := resources.Parse(text)
				must(t, err)
				_, theirs := client.Apply(t.Context(), d.Type, l.key("a"), text, resources.ApplyOptions{DryRun: true})
				// An apply answers a value of the wrong type with 500.
				if theirs != nil && !apierrors.IsInvalid(theirs) && apierrors.ReasonForError(theirs) != "" {
					t.Fatal(theirs)
				}
				ours := d.Validate(o)
				_, decoding := resources.Spec[everything](o)
				if (theirs == nil) != wantServer || (ours == nil) != wantValidate || ours == nil && decoding != nil {
					t.Errorf("%s: %s\nserver:   %v\nValidate: %v\nSpec:     %v", field, value, theirs, ours, decoding)
				}
			}
		}
		judge(values.valid, true, true)
		judge(values.invalid, false, false)
		judge(values.undecodable, true, false)
	}
}
