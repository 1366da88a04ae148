package patch

import (
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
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
	Lines    []int // of the file: those that change, or that come after a new one
	Excerpt  []Line

	Reasons    []Reason      // in the order of their lines
	Workaround bool          // it cancels a mistake, and leaves the mistake there
	Tags       []mistake.Tag // the kinds of its edits
	Rules      []string      // the names of the rules that made them
}

// A Reason says what is wrong at a line of the user's file. Its words do not name the line.
type Reason struct {
	Line  int
	Words msg.Message
	Tags  []mistake.Tag // of the edit that mends it
}

// NewPatch compares the bytes of a file with its mended text.
func NewPatch(name string, original []byte, mended string) Patch {
	p := Patch{Name: name, Content: text.Rewrite(original, mended)}
	p.Diff = []byte(diff(name, string(original), string(p.Content), udiff.DefaultContextLines).String())
	p.TextDiff = string(p.Diff)
	if !isText(p.TextDiff) {
		p.TextDiff = withLeastContext(diff(name, string(original), string(p.Content), 1))
	}
	if !isText(p.TextDiff) {
		p.TextDiff = diff(name, text.Decode(original), mended, udiff.DefaultContextLines).String()
	}
	p.Excerpt = excerptOf(text.Decode(original), mended)
	p.Lines = changedLines(p.Excerpt)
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
