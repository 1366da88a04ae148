package patch

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/baem-dev/baem/internal/text"
)

// A Patch is the difference between a file and its mended copy.
type Patch struct {
	Name    string // of the file, without its folder
	Content []byte // of the copy, in the file's encoding
	Diff    []byte // unified, between the bytes of the two
	// TextDiff is a unified diff in UTF-8. It applies to the file as Diff does, unless it
	// has to quote a line that is in another encoding.
	TextDiff string
	Lines    []int    // of the file: those that change, or that come after a new one
	Excerpt  []string // the changed lines among their neighbours, each after "+", "-" or " "
}

// NewPatch compares the bytes of a file with its mended text.
func NewPatch(name string, original []byte, mended string) Patch {
	p := Patch{Name: name}
	var faithful bool
	p.Content, faithful = text.EncodeLike(original, mended)
	if !faithful {
		p.Content = []byte(mended)
	}
	p.Diff = []byte(diff(name, string(original), string(p.Content), udiff.DefaultContextLines).String())
	p.TextDiff = string(p.Diff)
	if !isText(p.TextDiff) {
		p.TextDiff = withLeastContext(diff(name, string(original), string(p.Content), 1))
	}
	if !isText(p.TextDiff) {
		p.TextDiff = diff(name, text.Decode(original), mended, udiff.DefaultContextLines).String()
	}
	p.describe(withLF(text.Decode(original)), withLF(mended))
	return p
}

func isText(s string) bool { return utf8.ValidString(s) && !strings.Contains(s, "\x00") }

func diff(name, before, after string, context int) udiff.UnifiedDiff {
	// The tab tells patch where a name with spaces ends.
	if strings.Contains(name, " ") {
		name += "\t"
	}
	// There is an error only for edits that do not fit the text.
	unified, _ := udiff.ToUnifiedDiff("a/"+name, "b/"+name, before, udiff.Lines(before, after), context)
	return unified
}

// withLeastContext drops the line before a change if it is not UTF-8. The line after
// must stay, or git apply would look for the change at the end of the file.
func withLeastContext(unified udiff.UnifiedDiff) string {
	for _, hunk := range unified.Hunks {
		first, last := hunk.Lines[0], hunk.Lines[len(hunk.Lines)-1]
		if first.Kind == udiff.Equal && last.Kind == udiff.Equal && !utf8.ValidString(first.Content) {
			hunk.Lines = hunk.Lines[1:]
			hunk.FromLine++
			hunk.ToLine++
		}
	}
	return unified.String()
}

// describe fills in Lines and Excerpt.
func (p *Patch) describe(before, after string) {
	before, after = strings.TrimSuffix(before, "\n")+"\n", strings.TrimSuffix(after, "\n")+"\n"
	lastLine := strings.Count(before, "\n")
	marks := map[udiff.OpKind]string{udiff.Equal: " ", udiff.Delete: "-", udiff.Insert: "+"}
	for i, hunk := range diff(p.Name, before, after, 1).Hunks {
		if i > 0 {
			p.Excerpt = append(p.Excerpt, " ...")
		}
		margin := marginOf(hunk)
		number, replaces := hunk.FromLine, false
		for _, line := range hunk.Lines {
			if line.Kind == udiff.Delete || line.Kind == udiff.Insert && !replaces {
				p.Lines = append(p.Lines, min(number, lastLine))
			}
			if line.Kind != udiff.Insert {
				number++
				replaces = line.Kind == udiff.Delete
			}
			shown := strings.TrimRight(strings.TrimPrefix(line.Content, margin), " \t\n")
			if shown != "" || line.Kind != udiff.Equal {
				p.Excerpt = append(p.Excerpt, marks[line.Kind]+shown)
			}
		}
	}
	p.Lines = slices.Compact(p.Lines)
}

// marginOf returns the indentation that the lines of a hunk have in common.
func marginOf(hunk *udiff.Hunk) string {
	var indents []string
	for _, line := range hunk.Lines {
		if code := strings.TrimLeft(line.Content, " \t\n"); code != "" {
			indents = append(indents, strings.TrimSuffix(line.Content, code))
		}
	}
	if len(indents) == 0 {
		return ""
	}
	return slices.MinFunc(indents, func(a, b string) int { return len(a) - len(b) })
}
