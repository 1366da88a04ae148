package report

import (
	"cmp"
	_ "embed" // for the page
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lazy"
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
		if student := verify.Owner(work); student != "" && paths[student] == "" {
			paths[student] = filepath.Join(folder, names.Take(cmp.Or(work.Student, filepath.Base(work.Name))+".html"))
		}
	}
	return paths
}

// Feedback writes a page for each student who has a result, and returns how many.
// One that cannot be written does not cost the others theirs.
func (r Report) Feedback(claims *files.Claims, paths map[string]string) (written int, failed error) {
	for _, s := range r.Book.Students {
		if !hasResults(s) {
			continue
		}
		err := claims.Write(paths[s.Name], func(w io.Writer) error { return r.writeFeedback(w, s) })
		if err == nil {
			written++
		}
		failed = cmp.Or(failed, err)
	}
	return written, failed
}

// writeFeedback tells of one student's own files, and not of where they lay.
func (r Report) writeFeedback(w io.Writer, s verify.Student) error {
	var entries []entry
	for _, result := range s.Results {
		result.Name = filepath.Base(cmp.Or(result.Path, result.Name))
		e := r.entry(result)
		e.reword(pathHider(result).Replace)
		e.Blocks = slices.DeleteFunc(e.Blocks, func(b block) bool { return b.AboutFlags })
		if result.Verdict == judge.Skipped && len(e.Blocks) > 0 {
			r.leaveToTeacher(&e.Blocks[0])
		}
		entries = append(entries, e)
	}
	return r.page(feedbackPage).Write(w, map[string]any{
		"Student": msg.Clean(entries[0].Student), "Best": entries[0], "Others": entries[1:], "Unfinished": s.Unfinished,
		"Traces": strings.Join(tracesOf(s.Results), " "),
	})
}

var flagOrSetting = lazy.Regexp(`(^|\s)--[a-z]|baem\.yaml`)

// leaveToTeacher takes out of the reason for a SKIP what only someone who runs baem can act on.
func (r Report) leaveToTeacher(reason *block) {
	if flagOrSetting().MatchString(reason.Text) {
		reason.Text = r.Lang.Say(msgPageNotJudged)
	}
	if flagOrSetting().MatchString(reason.Detail) {
		reason.Detail = r.Lang.Say(msgPageAskTeacher)
	}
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
