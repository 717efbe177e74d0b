package manifest

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

// parse returns the syntax tree of each document. Like kubectl it tries JSON first,
// since YAML has neither all of its escapes nor several values in a row.
func parse(text []byte) (roots []*yaml.Node, err error) {
	if roots, ok := parseJSON(text); ok {
		return roots, nil
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, errors.New("not valid YAML or JSON: " + strings.TrimPrefix(err.Error(), "yaml: "))
		}
		roots = append(roots, document.Content...)
	}
}

func parseJSON(text []byte) (roots []*yaml.Node, ok bool) {
	decoder := jsontext.NewDecoder(bytes.NewReader(text), jsontext.AllowDuplicateNames(true)) // convert names the line
	open := []*yaml.Node{{}}
	for line, offset := 1, int64(0); ; offset = decoder.InputOffset() {
		token, err := decoder.ReadToken()
		if err != nil {
			return open[0].Content, errors.Is(err, io.EOF)
		}
		line += bytes.Count(text[offset:decoder.InputOffset()], []byte("\n"))
		node, parent := &yaml.Node{Kind: yaml.ScalarNode, Value: token.String(), Line: line}, open[len(open)-1]
		switch token.Kind() {
		case '}', ']':
			open = open[:len(open)-1]
			continue
		case '{':
			node.Kind, open = yaml.MappingNode, append(open, node)
		case '[':
			node.Kind, open = yaml.SequenceNode, append(open, node)
		case '"':
			node.Style = yaml.DoubleQuotedStyle
		}
		parent.Content = append(parent.Content, node)
	}
}
