// Package manifest reads Kubernetes objects from YAML and JSON files, as people keep them.
package manifest

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxSize is the most bytes that Read takes.
	MaxSize  = 16 << 20
	maxDepth = 100
)

// Document is one object.
type Document struct {
	// APIVersion and Kind are empty where the object has none.
	APIVersion, Kind string
	JSON             []byte

	node *yaml.Node
}

// Read returns the objects in data, in order. It leaves out empty documents, and opens lists.
func Read(data []byte) ([]Document, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("larger than %d MiB: split it", MaxSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	// Files that were joined with cat each bring their byte order mark.
	roots, err := parse(bytes.ReplaceAll(text, []byte("\n\ufeff"), []byte("\n")))
	if err != nil {
		return nil, err
	}
	var documents []Document
	c := converter{budget: 4*len(text) + 1<<20}
	for _, root := range roots {
		value, err := c.convert(root, 0)
		if err == nil {
			documents, err = collect(documents, value, root, Document{})
		}
		if err != nil {
			return nil, err
		}
	}
	return documents, nil
}

// collect appends the objects in a value. In a typed list, such as a DomainList, they may leave out what list says.
func collect(documents []Document, value any, node *yaml.Node, list Document) (_ []Document, err error) {
	switch value := value.(type) {
	case nil:
		return documents, nil
	case []any:
		for i, item := range value {
			if documents, err = collect(documents, item, cmp.Or(child(node, strconv.Itoa(i)), node), list); err != nil {
				return nil, err
			}
		}
		return documents, nil
	case map[string]any:
		if value["kind"] == nil && value["apiVersion"] == nil && list.Kind != "" {
			value["kind"], value["apiVersion"] = list.Kind, list.APIVersion
		}
		d := Document{node: node}
		d.APIVersion, _ = value["apiVersion"].(string)
		d.Kind, _ = value["kind"].(string)
		// As for kubectl, its items make an object a list, and not its kind.
		if items, isList := value["items"]; isList && d.Kind != "" {
			return collect(documents, items, cmp.Or(child(node, "items"), node), Document{APIVersion: d.APIVersion, Kind: strings.TrimSuffix(d.Kind, "List")})
		}
		if d.JSON, err = json.Marshal(value, json.Deterministic(true)); err != nil {
			return nil, fmt.Errorf("line %d: %w", node.Line, err)
		}
		return append(documents, d), nil
	}
	return nil, fmt.Errorf("line %d: not a Kubernetes object: expected fields such as apiVersion and kind", node.Line)
}

// Line returns the line of a field such as spec.allowedNamespaces[1], or of as much of that path as there is.
func (d Document) Line(field string) int {
	node := d.node
	for name := range strings.FieldsFuncSeq(field, func(r rune) bool { return r == '.' || r == '[' || r == ']' }) {
		next := child(node, name)
		if next == nil {
			break
		}
		node = next
	}
	return node.Line
}

// child returns an item or a field, with the line of its name.
func child(node *yaml.Node, name string) *yaml.Node {
	if i, err := strconv.Atoi(name); node.Kind == yaml.SequenceNode && err == nil && i >= 0 && i < len(node.Content) {
		return node.Content[i]
	}
	for i := 0; node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
		if key, value := node.Content[i], *node.Content[i+1]; key.Value == name {
			value.Line = key.Line
			return &value
		}
	}
	return nil
}
