package format_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strconv"
	"strings"
	"testing"

	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
)

// constants returns the values of a type's constants, which Go cannot list at run time.
func constants(t *testing.T, path, typeName string) []string {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var values []string
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil && types.ExprString(spec.Type) == typeName {
			value, _ := strconv.Unquote(types.ExprString(spec.Values[0]))
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		t.Fatalf("no %s in %s", typeName, path)
	}
	return values
}

func TestEveryCodeIsASentence(t *testing.T) {
	args := []any{1, 2, 3, 4}
	errs := map[string]error{}
	for _, code := range constants(t, "problem.go", "Problem") {
		errs[code] = &format.SyntaxError{File: "a", Line: 1, Problem: format.Problem(code), Args: args}
	}
	for _, code := range constants(t, "../gen/request.go", "Reason") {
		errs[code] = &gen.RequestError{Reason: gen.Reason(code), Args: args}
	}
	for code, err := range errs {
		if text := err.Error(); strings.Contains(text, code) || strings.Contains(text, "{") || len(strings.Fields(text)) < 4 {
			t.Errorf("%s reads %q", code, text)
		}
	}
}
