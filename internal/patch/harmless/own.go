package harmless

import (
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

const (
	// beforeValue are the words after which a name is used, and not declared.
	beforeValue = "return else new case throw do sizeof typeof await yield delete in of extends implements instanceof throws namespace using"
	// beforeName are the words after which a name is declared, whatever follows it.
	beforeName = "class struct union enum interface record typename define function let var goto"
	// afterVariable are the tokens that may follow a variable in its declaration.
	afterVariable = "; , ) = [ : { of in"
	// afterHead are those that show a function to be defined, and not only declared.
	afterHead = "{ const noexcept override throws : ->"
)

// foreignTo returns a test for the words, members aside, that a program with braces
// neither declares nor has in a list of harmless ones.
func foreignTo(files []File, known string) func(f File, index int) bool {
	allowed := map[string]bool{}
	for word := range strings.FieldsSeq(known) {
		allowed[word] = true
	}
	for _, f := range files {
		d := declarations{f, allowed}
		for i := range f.Tokens {
			d.read(i)
		}
	}
	return func(f File, index int) bool { return !allowed[f.At(index)] }
}

// declarations collects the names that a file gives a meaning. It looks only at a name's
// neighbours: a declaration that it misses costs a search, and never a file.
type declarations struct {
	File
	names map[string]bool
}

func (d declarations) isWord(i int) bool { return d.At(i) != "" && d.Tokens[i].Kind == source.Word }

func (d declarations) read(i int) {
	before, after := d.At(i-1), d.At(i+1)
	switch {
	case isIgnoredDirective(d.File, i):
	case d.isListOfNames(i):
		d.readList(i)
	case !d.isWord(i) || isMember(d.File, i) || before == "::":
	case has(beforeName, before), has("= =>", after), after == "->" && !d.Syntax.Directives:
		d.names[d.At(i)] = true
	case len(d.At(i)) == 1: // such as a type parameter; nothing that does harm has so short a name
		d.names[d.At(i)] = true
	case after == ":" && has("{ , ; }", before): // a label, or the key of an object
		d.names[d.At(i)] = true
	case after == "(" && has(afterHead, d.At(d.Next(i+1))) && (d.At(d.Next(i+1)) == "{" || d.followsType(i)):
		d.names[d.At(i)] = true
	case after == "[" && d.At(i+2) != "]" && d.Syntax.Directives, after == "." && d.Syntax.Directives:
		d.names[d.At(i)] = true // In C and C++ no function or type is used like this.
	}
	if d.isWord(i) && d.followsType(i) {
		d.readVariables(i)
	}
}

func (d declarations) followsType(i int) bool {
	i--
	for has("* & && **", d.At(i)) {
		i--
	}
	return d.isWord(i) && !has(beforeValue, d.At(i)) || has("> >> >>> ] } ...", d.At(i)) && !d.Syntax.OptionalSemicolons
}

// readVariables reads one that follows a type, and those after it in the same declaration.
func (d declarations) readVariables(first int) {
	if !has(afterVariable, d.At(first+1)) {
		return
	}
	d.names[d.At(first)] = true
	mayDeclare := has(", = [ {", d.At(first+1)) && !has("> >>", d.At(first-1)) || d.At(first+1) == ","
	for i := first + 1; mayDeclare && i < len(d.Tokens) && !has("; ) ] }", d.At(i)); i = d.Next(i) {
		if d.Tokens[i].StartsLine && d.At(i-1) != "," && d.isWord(i) {
			return
		}
		if d.isWord(i) && has(", *", d.At(i-1)) && has("; , = [ {", d.At(i+1)) {
			d.names[d.At(i)] = true
		}
	}
}

// isListOfNames reports whether a bracket holds parameters, constants or the names that take a value apart.
func (d declarations) isListOfNames(i int) bool {
	if d.Tokens[i].Partner <= i {
		return false
	}
	before, after := d.At(i-1), d.At(d.Next(i))
	switch d.At(i) {
	case "(":
		isHead := after == "{" && !has("if while for switch", before) && d.Syntax.OptionalSemicolons
		return isHead || has("=> ->", after) || d.At(i-2) == "define"
	case "{":
		return has("let const var enum import", before) && after != "" && d.At(i-2) != ")" || has("enum", d.At(i-2))
	}
	return has("let const var auto", before) || d.At(i-2) == "auto" || after == "=" && !d.isWord(i-1) && !has("] )", before)
}

func (d declarations) readList(opener int) {
	for i := opener + 1; i < d.Tokens[opener].Partner && d.At(i) != ";"; i++ {
		if d.isWord(i) && has("( [ { , ... :", d.At(i-1)) && (has(", ) ] } = ;", d.At(i+1)) || d.At(opener-2) == "enum") {
			d.names[d.At(i)] = true
		}
	}
}
