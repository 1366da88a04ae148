package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// A mutation is one small change, which may or may not be a bug.
type mutation struct {
	kind                string
	edits               []source.Edit
	firstLine, lastLine int
}

func newMutation(f *source.File, kind string, edits []source.Edit) mutation {
	last := edits[len(edits)-1]
	return mutation{kind, edits, f.LineAt(edits[0].From), f.LineAt(max(last.From, last.To-1))}
}

func (m mutation) sharesLineWith(other mutation) bool {
	return m.firstLine <= other.lastLine && other.firstLine <= m.lastLine
}

// mutationKinds lists a changed token twice, since it stands for many sorts of slip.
// Each kind offers its changes to one statement, with the edits in the order of the text.
var mutationKinds = []struct {
	name  string
	offer func(*source.File, *source.Statement) [][]source.Edit
}{
	{"token", changedTokens}, {"token", changedTokens},
	{"deleted", deleted}, {"moved", moved}, {"test", partsDropped}, {"indented", reindented},
}

// confusions are the tokens that are written for each other.
var confusions = []string{
	"< <=", "> >=", "< >", "== !=", "=== !==", "+ -", "+= -=", "++ --", "&& ||", "and or", "true false", "True False",
	"break continue", "first second", "front back", "push_back push_front", "pop_back pop_front",
	"pop popleft", "append appendleft", "pop shift", "push unshift",
	"addFirst addLast", "pollFirst pollLast", "peekFirst peekLast", "getFirst getLast", "removeFirst removeLast",
	"'L' 'D'", `"L" "D"`, "'D' 'R'", `"D" "R"`,
}

func changedTokens(f *source.File, s *source.Statement) [][]source.Edit {
	if s.Role != source.Simple && s.Role != source.Control {
		return nil
	}
	var offered [][]source.Edit
	for _, token := range f.Tokens[s.First:s.HeadEnd] {
		for _, other := range othersFor(f, token) {
			offered = append(offered, []source.Edit{token.With(other)})
		}
	}
	return offered
}

func othersFor(f *source.File, token source.Token) []string {
	if number, err := strconv.Atoi(token.Text); err == nil {
		return []string{strconv.Itoa(number + 1), strconv.Itoa(number - 1)}
	}
	var others []string
	for _, confusion := range confusions {
		pair := strings.Fields(confusion)
		if i := slices.Index(pair, token.Text); i >= 0 {
			others = append(others, pair[1-i])
		}
	}
	// A row's name is written for its column's.
	for _, pair := range [][2]string{{"x", "y"}, {"r", "c"}, {"i", "j"}, {"row", "col"}, {"X", "Y"}} {
		for i, ending := range pair {
			stem, found := strings.CutSuffix(token.Text, ending)
			isTwin := func(t source.Token) bool { return t.Text == stem+pair[1-i] }
			if found && slices.ContainsFunc(f.Tokens, isTwin) {
				others = append(others, stem+pair[1-i])
			}
		}
	}
	return others
}

// linesOf returns the whole lines of a statement as an edit that keeps them. It reports
// false if they hold anything else, or only a part of an if with an else.
func linesOf(f *source.File, s *source.Statement) (source.Edit, bool) {
	continues := func(index int) bool { return f.At(index) == "else" || f.At(index) == "elif" }
	endsLine := s.End == len(f.Tokens) || f.Tokens[s.End].StartsLine
	isCode := s.Role == source.Simple && len(s.Body) == 0 || f.At(s.First) == "if"
	if !isCode || !f.Tokens[s.First].StartsLine || !endsLine || continues(s.End) && f.Indent(f.Tokens[s.End].Line) == f.Indent(f.Tokens[s.First].Line) {
		return source.Edit{}, false
	}
	from, to := f.LineStart(f.Tokens[s.First].Line), f.LineStart(f.Tokens[s.End-1].Line+1)
	return source.Edit{From: from, To: to, Text: f.Text[from:to]}, true
}

// deleted takes out a simple statement, or an if round one.
func deleted(f *source.File, s *source.Statement) [][]source.Edit {
	lines, ok := linesOf(f, s)
	if !ok || strings.Count(lines.Text, "\n") > 3 || slices.Contains([]string{"import", "from"}, f.At(s.First)) {
		return nil
	}
	lines.Text = ""
	return [][]source.Edit{{lines}}
}

// moved changes a statement's place with that of the next.
func moved(f *source.File, s *source.Statement) [][]source.Edit {
	siblings := f.Siblings(s)
	following := siblings[slices.Index(siblings, s)+1:]
	if len(following) == 0 {
		return nil
	}
	first, firstOK := linesOf(f, s)
	second, secondOK := linesOf(f, following[0])
	if !firstOK || !secondOK {
		return nil
	}
	first.Text, second.Text = second.Text, first.Text
	return [][]source.Edit{{first, second}}
}

// partsDropped takes one side away from an "and" or an "or".
func partsDropped(f *source.File, s *source.Statement) [][]source.Edit {
	joins := func(index int) bool { return slices.Contains([]string{"&&", "||", "and", "or"}, f.At(index)) }
	bounds := func(index int) bool {
		return joins(index) || slices.Contains([]string{"if", "elif", "while", "return", "=", "=>", ":", ";"}, f.At(index))
	}
	var offered [][]source.Edit
	for i := s.First; i < s.HeadEnd; i++ {
		if !joins(i) {
			continue
		}
		last := i
		for last+1 < s.HeadEnd && !bounds(last+1) && f.Tokens[last+1].Partner >= last+1 {
			last = f.Next(last+1) - 1
		}
		offered = append(offered, []source.Edit{{From: f.Tokens[i-1].To, To: f.Tokens[last].To}})

		first := i
		for first > s.First && !bounds(first-1) && f.Tokens[first-1].Partner <= first-1 {
			first = f.Tokens[first-1].Partner
		}
		if !joins(first - 1) {
			offered = append(offered, []source.Edit{{From: f.Tokens[first].From, To: f.Tokens[i+1].From}})
		}
	}
	return offered
}

// reindented puts a Python line into the block above it, or takes it out of its own.
func reindented(f *source.File, s *source.Statement) [][]source.Edit {
	lines, ok := linesOf(f, s)
	siblings := f.Siblings(s)
	place := slices.Index(siblings, s)
	if !ok || f.Syntax.Blocks != source.Indentation || s.Role != source.Simple || place == 0 {
		return nil
	}
	const level = "    "
	var offered [][]source.Edit
	if siblings[place-1].Role == source.Control {
		offered = append(offered, []source.Edit{{From: lines.From, To: lines.From, Text: level}})
	}
	if place == len(siblings)-1 && s.Parent != nil && s.Parent.Role == source.Control {
		offered = append(offered, []source.Edit{{From: lines.From, To: lines.From + len(level)}})
	}
	return offered
}
