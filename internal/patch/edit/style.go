package edit

import (
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// A style is how a file is laid out, so that new code looks like the rest.
type style struct {
	newline, unit  string         // unit is one level of indentation
	spacing        map[string]int // how much more often a symbol has a space after it than not
	omitsSemicolon bool
	usesStd        bool
}

func (c *Code) findStyle() {
	c.newline, c.unit = "\n", "    "
	if ending := c.Text[len(c.Line(1)):c.LineStart(2)]; ending != "" {
		c.newline = ending
	}
	for s := range c.All() {
		if s.Parent != nil && c.Tokens[s.First].StartsLine && len(c.indent(s)) > len(c.indent(s.Parent)) {
			c.unit = c.indent(s)[len(c.indent(s.Parent)):]
			break
		}
	}
	const few = 5
	c.omitsSemicolon = c.Syntax.Blocks == source.Indentation || c.Syntax.OptionalSemicolons && strings.Count(c.Text, ";"+c.newline) < few
	c.usesStd = c.Has("using namespace std")
	c.spacing = map[string]int{}
	for i, token := range c.Tokens {
		switch {
		case token.Kind != source.Symbol || c.inType[i] || token.Directive || is(c.At(i-1), "= , ( [ {"):
		case strings.HasPrefix(c.Text[token.To:], " "):
			c.spacing[token.Text]++
		default:
			c.spacing[token.Text]--
		}
	}
}

// spaced returns an operator with the spaces that the file gives to most like it, or
// if it has none, to the sign of assignment.
func (c *Code) spaced(operator string) string {
	if is(operator, "== !=") && c.spacing["==="]+c.spacing["!=="] != 0 {
		operator += "="
	}
	balance, used := c.spacing[operator]
	if !used {
		balance = c.spacing["="]
	}
	if balance >= 0 || is(operator, "and or") {
		return " " + operator + " "
	}
	return operator
}

// terminated ends a line as the file ends a statement, unless it is one of a block's.
func (c *Code) terminated(line string) string {
	isOfBlock := fits(line, `.*[;{]|\s*(\}|else|(if|for|while)\b.*\))\s*|.*; *\}|.*//.*`)
	if c.omitsSemicolon || isOfBlock {
		return line
	}
	return line + ";"
}

func (c *Code) assign(target, value string) string { return target + c.spaced("=") + value }

// conditional writes an if round some lines.
func (c *Code) conditional(test string, lines ...string) string {
	var body strings.Builder
	for _, line := range lines {
		body.WriteString("\n" + c.unit + c.terminated(line))
	}
	switch {
	case c.Syntax.Blocks == source.Indentation:
		return "if " + test + ":" + body.String()
	case len(lines) == 1:
		return "if (" + test + ") " + c.terminated(lines[0])
	}
	return "if (" + test + ") {" + body.String() + "\n}"
}

// unqualified leaves out "std::" if the file does.
func (c *Code) unqualified(code string) string {
	if c.usesStd {
		return strings.ReplaceAll(code, "std::", "")
	}
	return code
}
