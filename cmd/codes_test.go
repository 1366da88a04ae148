package cmd

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
)

// constants returns the values of a type's constants, which Go cannot list.
func constants(t *testing.T, path, typeName string) []string {
	t.Helper()
	source, err := os.ReadFile(path)
	var values []string
	for _, match := range regexp.MustCompile(typeName+` = "(.*?)"`).FindAllStringSubmatch(string(source), -1) {
		values = append(values, match[1])
	}
	if len(values) == 0 {
		t.Fatalf("no %s in %s: %v", typeName, path, err)
	}
	return values
}

func TestEveryCodeHasWords(t *testing.T) {
	for _, value := range constants(t, "../pkg/format/problem.go", "Problem") {
		problem := format.Problem(value)
		text := msg.English.Say(syntaxMessage(&format.SyntaxError{Problem: problem}))
		if strings.HasSuffix(text, ": ") && problem != format.NotATest && problem != format.AnswerAlone {
			t.Errorf("the problem %s has no words", problem)
		}
	}
	for _, reason := range constants(t, "../pkg/gen/request.go", "Reason") {
		if requestMessage(&gen.RequestError{Reason: gen.Reason(reason)}).IsZero() {
			t.Errorf("the reason %s has no words", reason)
		}
	}
	for _, shape := range gen.Shapes() {
		if shapeMessage(shape).IsZero() {
			t.Errorf("the shape %s has no words", shape)
		}
	}
}
