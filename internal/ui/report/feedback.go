package report

import (
	"cmp"
	_ "embed" // for the page
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/verify"
)

//go:embed feedback.html
var feedbackPage string

// FeedbackPaths returns, by student, where in a folder their page goes.
func FeedbackPaths(folder string, works []class.Work) map[string]string {
	var names files.Names
	paths := map[string]string{}
	for _, work := range works {
		if student := cmp.Or(work.Student, work.Name); paths[student] == "" {
			paths[student] = filepath.Join(folder, names.Take(cmp.Or(work.Student, filepath.Base(work.Name))+".html"))
		}
	}
	return paths
}

// Feedback writes a page for each student who has a result, and returns how many.
// One that cannot be written does not cost the others theirs.
func (r Report) Feedback(claims *files.Claims, paths map[string]string) (written int, failed error) {
	for name, s := range r.students() {
		err := claims.Write(paths[name], func(w io.Writer) error { return r.writeFeedback(w, s) })
		if err == nil {
			written++
		}
		failed = cmp.Or(failed, err)
	}
	return written, failed
}

// writeFeedback tells of one student's own files, and not of where they lay.
func (r Report) writeFeedback(w io.Writer, s student) error {
	var entries []entry
	for _, result := range s.results {
		result.Name = filepath.Base(cmp.Or(result.Path, result.Name))
		e := r.entry(result)
		hide := pathHider(result).Replace
		e.Headline = hide(e.Headline)
		for i := range e.Blocks {
			b := &e.Blocks[i]
			b.Text, b.Detail = hide(b.Text), hide(b.Detail)
			for j := range b.Lines {
				b.Lines[j].Text = hide(b.Lines[j].Text)
			}
		}
		entries = append(entries, e)
	}
	return r.page(feedbackPage).Write(w, map[string]any{
		"Student": msg.Clean(entries[0].Student), "Best": entries[0], "Others": entries[1:], "Unfinished": s.unfinished,
	})
}

// pathHider takes the teacher's folders out of what baem, a compiler or a runtime says.
func pathHider(result verify.Result) *strings.Replacer {
	absolute, _ := filepath.Abs(result.Path)
	home, _ := os.UserHomeDir()
	files := []string{absolute, result.Path}
	if result.Failure != nil {
		files = append(files, result.Failure.Test.Name)
	}
	var pairs []string
	for _, file := range files {
		if filepath.Base(file) != file && file != "" {
			pairs = append(pairs, msg.Clean(file), msg.Clean(filepath.Base(file)))
		}
	}
	for _, folder := range []string{filepath.Dir(absolute), home} {
		if len(folder) > len(`C:\`) {
			pairs = append(pairs, msg.Clean(folder), "...")
		}
	}
	return strings.NewReplacer(pairs...)
}
