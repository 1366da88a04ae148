package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/text"
)

type cphTest struct{ Input, Output string }

// readCPH reads the array that cph imports, or a .prob file, where it keeps the
// same array under "tests".
func readCPH(r io.Reader, name string, exact bool) (reading, error) {
	var all reading
	items, err := decodeCPH(r, name)
	if err != nil {
		return all, err
	}
	for i, item := range items {
		// This is a test that was added in the editor, and never filled in.
		if hasEnding(name, ".prob") && strings.TrimSpace(item.Input+item.Output) == "" {
			continue
		}
		itemName := fmt.Sprintf("%s[%d]", name, i+1)
		one, err := readEntries(strings.NewReader(item.Input), itemName, exact)
		if err == nil {
			err = setAnswers(one.tests, strings.NewReader(item.Output), itemName)
		}
		all.tests = append(all.tests, one.tests...)
		all.violations = append(all.violations, one.violations...)
		if fault, ok := errors.AsType[*SyntaxError](err); ok && exact {
			all.violations = append(all.violations, fault)
		} else if err != nil {
			return all, err
		}
	}
	if len(all.tests)+len(all.violations) == 0 {
		return all, &SyntaxError{File: name, Line: 1, Problem: NoCase}
	}
	return all, nil
}

func decodeCPH(r io.Reader, name string) ([]cphTest, error) {
	raw, err := files.ReadAll(r, maxWhole)
	if errors.Is(err, files.ErrTooLarge) {
		return nil, &SyntaxError{File: name, Line: 1, Problem: FileTooLarge, Args: []any{maxWhole}}
	} else if err != nil {
		return nil, err
	}
	var problem struct{ Tests []cphTest }
	var target any = &problem.Tests
	if hasEnding(name, ".prob") {
		target = &problem
	}
	decoded := []byte(text.Decode(raw))
	if err := json.Unmarshal(decoded, target); err != nil {
		fault := &SyntaxError{File: name, Line: 1, Problem: BadJSON, Args: []any{err.Error()}}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			fault.Line += bytes.Count(decoded[:syntax.Offset], []byte("\n"))
		}
		return nil, fault
	}
	return problem.Tests, nil
}

var arrayStart = lazy.Regexp(`^\s*\[\s*\{[^}]*"input"`)

// isCPHArray tells an array of tests, even a damaged one, from any other JSON.
func isCPHArray(file *treeFile) bool {
	var head []byte
	_ = file.read(func(content io.Reader) (err error) { // Reading its cases reports any error.
		head, err = files.ReadAll(content, maxToken)
		return err
	})
	return arrayStart().MatchString(text.Decode(head))
}
