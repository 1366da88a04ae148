package patch

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch/harmless"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/source"
	"github.com/baem-dev/baem/internal/text"
)

// doubt returns a name through which a broken copy of the program might reach the
// user's files, or "" if it is safe to run such copies.
func (t Task) doubt() string {
	if proc.SandboxAvailable() && !slices.Contains(proc.SandboxGaps(), proc.GapTruncate) {
		return ""
	}
	language, _ := t.Builder.LanguageOf(t.Source)
	files := []harmless.File{redirected(language, t.Source.Path+t.Source.Ending, t.Program.File)}
	for _, path := range t.Builder.Inspect(t.Source).Loads {
		content, err := os.ReadFile(path)
		if err != nil {
			return filepath.Base(path)
		}
		files = append(files, redirected(language, path, language.Parse(text.Decode(content))))
	}
	return harmless.Doubt(language.Name, files)
}

// redirected returns a file with the strings that its copies get, which name their data
// files. What else baem adds to a copy is not the user's to answer for.
func redirected(language lang.Language, path string, file *source.File) harmless.File {
	inString := func(e source.Edit) bool {
		return slices.ContainsFunc(file.Tokens, func(t source.Token) bool {
			return t.Kind == source.String && t.From < e.From && e.To < t.To
		})
	}
	edits := language.Adapt(path, file, nil, lang.Ordinary).Edits
	edits = slices.DeleteFunc(edits, func(e source.Edit) bool { return !inString(e) })
	return harmless.File{File: language.Parse(file.Apply(edits...)), Name: filepath.Base(path)}
}
