package lang

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// clangErrorsInCPP are the warnings that Clang makes errors of, and the judge's GCC does not.
const clangErrorsInCPP = "c++11-narrowing register reserved-user-defined-literal non-pod-varargs invalid-constexpr " +
	"enum-constexpr-conversion missing-template-arg-list-after-template-kw elaborated-enum-base"

// An array of variable size cannot have a value. One more name in its declaration can fill it.
const (
	zeroedArray = "variable-sized object may not be"
	zeros       = "= { {? 0|false? ,? }? ,? }"
	setToZero   = ", *baem_$name = (decltype(baem_$name))__builtin_memset($name, 0, sizeof $name)"
)

// gccHabits are what the judge's GCC takes, and no flag makes Clang take.
var gccHabits = []struct {
	complaint string // in Clang's words
	phrase    source.Phrase
	instead   string
}{
	{zeroedArray, `$name/\w+/ [ $rows... ] ` + zeros, "$name[$rows]" + setToZero},
	{zeroedArray, `$name/\w+/ [ $rows... ] [ $columns... ] ` + zeros, "$name[$rows][$columns]" + setToZero},
	{"for all declarations", "main (", "int main("},
}

// respellForClang edits the habits on the lines that were refused, and reports whether there were any.
func (j *Job) respellForClang(refused *CompileError) bool {
	before := len(j.Edits)
	for _, habit := range gccHabits {
		if !strings.Contains(refused.Output, habit.complaint) {
			continue
		}
		for m := range j.File.Find(habit.phrase) {
			first, last := j.File.Tokens[m.First], j.File.Tokens[m.End-1]
			if slices.Contains(refused.Lines, first.Line) {
				j.edit(source.Edit{From: first.From, To: last.To, Text: m.Expand(habit.instead)})
			}
		}
	}
	return len(j.Edits) > before
}
