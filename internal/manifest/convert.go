package manifest

import (
	"fmt"
	"maps"

	"go.yaml.in/yaml/v3"
)

// booleans are those of YAML 1.1, which is what kubectl reads: there, `subdomain: no` is not a string.
var booleans = map[string]bool{
	"y": true, "Y": true, "yes": true, "Yes": true, "YES": true, "on": true, "On": true, "ON": true,
	"n": false, "N": false, "no": false, "No": false, "NO": false, "off": false, "Off": false, "OFF": false,
}

// A converter turns syntax trees into JSON values. Its budget, in bytes, bounds what aliases can make of a small file.
type converter struct{ budget int }

func (c *converter) convert(node *yaml.Node, depth int) (value any, err error) {
	if c.budget -= len(node.Value) + 1; c.budget < 0 {
		return nil, fmt.Errorf("line %d: its aliases make the file too large: write the values out", node.Line)
	}
	if depth > maxDepth {
		return nil, fmt.Errorf("line %d: nested more than %d levels deep", node.Line, maxDepth)
	}
	switch node.Kind {
	case yaml.AliasNode:
		return c.convert(node.Alias, depth)
	case yaml.MappingNode:
		return c.mapping(node, depth+1)
	case yaml.SequenceNode:
		items := make([]any, len(node.Content))
		for i, item := range node.Content {
			if items[i], err = c.convert(item, depth+1); err != nil {
				return nil, err
			}
		}
		return items, nil
	}
	if value, ok := booleans[node.Value]; ok && node.Style == 0 {
		return value, nil
	}
	if tag := node.ShortTag(); tag == "!!str" || tag == "!!timestamp" {
		return node.Value, nil
	}
	if err := node.Decode(&value); err != nil {
		return nil, fmt.Errorf("line %d: %w", node.Line, err)
	}
	return value, nil
}

func (c *converter) mapping(node *yaml.Node, depth int) (map[string]any, error) {
	fields, inherited := map[string]any{}, map[string]any{}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		if key.Kind == yaml.AliasNode {
			key = key.Alias
		}
		if key.Kind != yaml.ScalarNode {
			return nil, fmt.Errorf("line %d: a field's name must be text; if this is a template, render it first", key.Line)
		}
		if _, ok := fields[key.Value]; ok {
			return nil, fmt.Errorf("line %d: duplicate field %q: remove one, or put --- between two objects", key.Line, key.Value)
		}
		c.budget -= len(key.Value)
		value, err := c.convert(node.Content[i+1], depth)
		if err != nil {
			return nil, err
		}
		if key.Tag != "!!merge" {
			fields[key.Value] = value
		} else if !merge(inherited, value) {
			return nil, fmt.Errorf("line %d: << takes a map, or a list of maps", key.Line)
		}
	}
	if len(inherited) == 0 {
		return fields, nil
	}
	maps.Copy(inherited, fields)
	return inherited, nil
}

// merge adds the maps that << names, of which the first wins.
func merge(into map[string]any, value any) bool {
	sources, ok := value.([]any)
	if !ok {
		sources = []any{value}
	}
	for i := len(sources) - 1; i >= 0; i-- {
		source, ok := sources[i].(map[string]any)
		if !ok {
			return false
		}
		maps.Copy(into, source)
	}
	return true
}
