// Package yamlfile reads YAML that people write by hand, without YAML's surprises.
// Each value is the text that was typed, so 010 is not 8 and 2026-03-02 is no date.
package yamlfile

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/text"
)

// MaxSize is the most bytes that such a file may have.
const MaxSize = 1 << 20

// Decode fills target, whose single values must be strings. The name is used in refusals.
func Decode(name string, content []byte, target any) error {
	return decode(name, content, target, func(*yaml.Node) error { return nil })
}

// DecodePaths is [Decode] for a file of paths and commands. It refuses "C:\temp", in
// which YAML sees a tab.
func DecodePaths(name string, content []byte, target any) error {
	return decode(name, content, target, func(node *yaml.Node) error {
		for _, r := range node.Value {
			// These are what \t, \n, \_ and the like become.
			isEscape := unicode.IsControl(r) || strings.ContainsRune("\u00a0\u2028\u2029", r)
			if isEscape && node.Style&yaml.DoubleQuotedStyle != 0 {
				return msgEscape.Refuse(name, node.Line, strconv.QuoteRuneToASCII(r))
			}
		}
		return nil
	})
}

// layoutSpaces are those that YAML needs. Copied from a web page, they may be no-break spaces.
var layoutSpaces = lazy.Regexp(`(?m)(^|[:,-])[ \x{a0}]+`)

func decode(name string, content []byte, target any, check func(*yaml.Node) error) error {
	plain := layoutSpaces().ReplaceAllStringFunc(text.Decode(content), strings.NewReplacer("\u00a0", " ").Replace)
	decoder := yaml.NewDecoder(strings.NewReader(plain))
	for first := true; ; first = false {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return notYAML(name, err)
		case isBlank(document.Content[0]):
			continue
		case !first:
			return msgSecondDocument.Refuse(name, document.Line)
		}
		if err := keepText(&document, check); err != nil {
			return err
		}
		if err := document.Decode(target); err != nil {
			return notYAML(name, err)
		}
	}
}

func notYAML(name string, err error) error {
	// The library's own words would name a type of Go.
	if misfit, ok := errors.AsType[*yaml.TypeError](err); ok {
		if place, _, found := strings.Cut(misfit.Errors[0], ": cannot unmarshal"); found {
			return msgMisfit.Refuse(name, strings.TrimPrefix(place, "line "))
		}
	}
	cause := strings.Join(strings.Fields(err.Error()), " ")
	return msgSyntax.Refuse(name, strings.TrimPrefix(cause, "yaml: "))
}

func isBlank(node *yaml.Node) bool {
	return node.Tag == "!!null" && (node.Value == "" || node.Value == "~")
}

// keepText makes a text of each value under a node.
func keepText(node *yaml.Node, check func(*yaml.Node) error) error {
	if err := check(node); err != nil {
		return err
	}
	if node.Kind == yaml.ScalarNode && node.Tag != "!!merge" && !isBlank(node) {
		node.Tag = "!!str"
	}
	for _, child := range node.Content {
		if err := keepText(child, check); err != nil {
			return err
		}
	}
	return nil
}
