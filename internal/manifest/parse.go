package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

// parse takes each document by itself, as kubectl does, so only one syntax tree is in memory at a time.
func (r *reader) parse(text []byte) error {
	for count := 0; len(text) > 0; count++ {
		if count == r.limits.Objects {
			return r.fault(1, "more than %d documents: split it", count)
		}
		end := documentEnd(text)
		// The next marker goes along, since a directive such as %YAML must be followed by one.
		if err := r.parseDocument(text[:min(end+len("---"), len(text))]); err != nil {
			return err
		}
		r.linesBefore += bytes.Count(text[:end], []byte("\n"))
		text = text[end:]
	}
	return nil
}

// documentEnd returns where the next --- is that starts a document.
func documentEnd(text []byte) (end int) {
	for line := range bytes.Lines(text) {
		if end > 0 && len(line) > 3 && bytes.HasPrefix(line, []byte("---")) && line[3] <= ' ' {
			break
		}
		end += len(line)
	}
	return end
}

// parseDocument tries JSON first, since YAML has neither all of its escapes nor several values in a row.
func (r *reader) parseDocument(text []byte) error {
	if limit := r.limits.valuesFor(text); countValues(text) > limit {
		return r.fault(1, "the document has more than %d values, the limit for one of its size: split it with ---", limit)
	}
	roots, ok := parseJSON(text)
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); !ok; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return r.syntaxError(err, text)
		}
		roots = append(roots, document.Content...)
	}
	for _, root := range roots {
		if err := r.add(root); err != nil {
			return err
		}
	}
	return nil
}

// syntaxError counts the line from the top of the file. The parser gives it only as text, if at all.
func (r *reader) syntaxError(err error, text []byte) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	var line int
	if _, err := fmt.Sscanf(message, "line %d:", &line); err != nil {
		return fmt.Errorf("not valid YAML or JSON: %.300s, in the document that starts at line %d%s", message, r.linesBefore+1, advice(text, 1))
	}
	_, message, _ = strings.Cut(message, ": ")
	return fmt.Errorf("not valid YAML or JSON: line %d: %s%s", r.linesBefore+line, message, advice(text, line))
}

// advice names what pasting leaves on a line or the one before, where the parser's words do not and the eye may not see it.
func advice(text []byte, faulty int) string {
	number := 0
	for line := range bytes.Lines(text) {
		number++
		switch {
		case number < faulty-1:
		case number > faulty:
			return ""
		case bytes.HasPrefix(line, []byte("```")):
			return "; remove the ``` lines of Markdown"
		case bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte("\t")):
			return "; indent with spaces, not tabs"
		case bytes.ContainsRune(line, '\u00a0'):
			return "; replace the no-break spaces with plain ones"
		}
	}
	return ""
}

func parseJSON(text []byte) (roots []*yaml.Node, ok bool) {
	decoder := jsontext.NewDecoder(bytes.NewReader(text), jsontext.AllowDuplicateNames(true)) // prepareKeys names the line
	open := []*yaml.Node{{}}
	line := 1
	for {
		offset := decoder.InputOffset()
		token, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return open[0].Content, true
		}
		if err != nil {
			return nil, false
		}
		line += bytes.Count(text[offset:decoder.InputOffset()], []byte("\n"))
		parent := open[len(open)-1]
		node := &yaml.Node{Kind: yaml.ScalarNode, Value: token.String(), Line: line}
		switch token.Kind() {
		case '}', ']':
			open = open[:len(open)-1]
			continue
		case '{':
			node.Kind = yaml.MappingNode
			open = append(open, node)
		case '[':
			node.Kind = yaml.SequenceNode
			open = append(open, node)
		case '"':
			node.Style = yaml.DoubleQuotedStyle
		}
		// A row of bare values has no commas for countValues to count, and holds no objects.
		if len(open) == 1 {
			return nil, false
		}
		parent.Content = append(parent.Content, node)
	}
}
