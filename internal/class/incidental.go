package class

import (
	"slices"
	"strings"
	"unicode"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/text"
)

// Endings, by what they say of a file that is in no language that baem knows.
const (
	dataEndings  = " .in .out .ans .a .sol .json .csv .tsv .xls .xlsx .xml .log "
	buildEndings = " .o .obj .class .pyc .pdb .ilk .dll .so .lib .d .gch .h .hpp .hh .sh .bat .ps1 .cmake .mk .gradle .iml .sln" +
		" .vcxproj .filters .user .cbp .dev .layout .depend .yaml .yml .toml .ini .cfg .properties .lock .mod .sum .diff .patch .bak "
	// handedInEndings are those of the above that students hand in by mistake.
	handedInEndings = " .o .obj .class .pyc .out .h .hpp .sln .vcxproj .cbp .dev .bak "
	pageEndings     = " .md .markdown .rst .html .htm .svg .gif "
	archiveEndings  = " .zip .7z .rar .egg .alz .tar .gz .tgz .bz2 .xz "
	programEndings  = " .exe .jar "
	paperEndings    = " .hwp .hwpx .doc .docx .odt .rtf .pages .pdf .ppt .pptx "
	documentEndings = paperEndings + " .png .jpg .jpeg .heic .bmp "
	otherLanguages  = " .ts .rb .swift .cs .php .pl .lua .r .m .scala .hs .dart .pas .vb .fs .jl .ml .f90 .ex .clj .nim .zig .asm .pyw "
)

func endsIn(name, endings string) bool { return slices.Contains(strings.Fields(endings), ending(name)) }

var (
	testData  = lazy.Regexp(`^\s*\d[\dLD\s]*$`)
	codeSigns = lazy.Regexp(`#\s*include|\bmain\s*\(|\binput\s*\(|(?i)stdin|read_?line|readFileSync`)
)

// isSource reports whether a file is in a known language, perhaps under a second
// ending or in a notebook.
func (r *reader) isSource(e *entry) bool {
	return ending(e.name) == ".ipynb" || r.knows(ending(e.name)) || r.hiddenEnding(e) != ""
}

func (r *reader) knows(ending string) bool {
	_, known := lang.OfPath(r.builder.Languages, ending)
	return known
}

// hiddenEnding returns .py for sol.py.txt, which is how Notepad saves sol.py.
func (r *reader) hiddenEnding(e *entry) string {
	inner := ending(strings.TrimSuffix(strings.ToLower(e.name), ".txt"))
	if ending(e.name) == ".txt" && r.knows(inner) {
		return inner
	}
	return ""
}

// isIncidental reports whether an entry is something that lies beside work: a note,
// test data, a build product, or a folder of those. When in doubt it is work,
// because a needless row is seen and a missing student is not.
func (r *reader) isIncidental(e *entry) bool {
	if e.opened {
		return r.isIncidentalFolder(e)
	}
	switch {
	case e.named:
		return false
	case e.isSavedPatch():
		return true
	case e.name == "__init__.py":
		return !codeSigns().MatchString(e.start())
	case r.isSource(e) || endsIn(e.name, otherLanguages+archiveEndings):
		return false
	case endsIn(e.name, dataEndings+buildEndings):
		return true
	case isNote(e.name):
		// A note may quote a line of code, but README_kang.md with a whole program is Kang's.
		return !hasOwnWord(stem(e.name)) || len(codeSigns().FindAllString(e.start(), 2)) < 2
	case endsIn(e.name, documentEndings+programEndings):
		return isGeneric(stem(e.name)) || e.name == "a.exe"
	}
	start := e.start()
	switch {
	case isOwnReport(start):
		return true
	case strings.Contains(start, "\x00"):
		return ending(e.name) == "" || isGeneric(stem(e.name))
	case codeSigns().MatchString(start):
		return false
	}
	return testData().MatchString(start) || endsIn(e.name, pageEndings) || isGeneric(stem(e.name))
}

// isIncidentalFolder is false for an empty folder with a person's name, and for
// one with only a README: that is a student who handed in nothing.
func (r *reader) isIncidentalFolder(folder *entry) bool {
	files := leaves(folder)
	if slices.ContainsFunc(files, func(e *entry) bool { return !r.isIncidental(e) }) || holdsSubmissions(folder) {
		return false
	}
	if name := ownerOf(folder); isGeneric(name) || isNote(name) {
		return true
	}
	return len(files) > 1 && !slices.ContainsFunc(files, func(e *entry) bool {
		return e.name == "a.out" || !endsIn(e.name, dataEndings) && !e.isOwnOutput()
	})
}

var ownReport = lazy.Regexp(`<meta name="generator" content="baem">|<testsuite name="baem"|^(solution,verdict|풀이,결과),`)

// isOwnReport recognises the reports and feedback of an earlier run.
func isOwnReport(start string) bool { return ownReport().MatchString(start) }

// isOwnOutput recognises a report, a page or a patch that an earlier run has written.
func (e *entry) isOwnOutput() bool {
	return e.isSavedPatch() || ending(e.name) == ".diff" || isOwnReport(e.start())
}

// isSavedPatch recognises the mended copy that an earlier run has kept beside its diff.
func (e *entry) isSavedPatch() bool {
	isDiff := func(other *entry) bool { return other.name == e.name+".diff" }
	inItsFolder := e.parent != nil && ending(e.parent.name) != "" && strings.HasPrefix(e.parent.name, stem(e.name))
	return inItsFolder && slices.ContainsFunc(e.parent.children, isDiff)
}

// isStray reports whether an incidental file may yet be all that somebody handed in:
// it has a name of its own, which no work beside it has or mentions.
func isStray(file *entry, workWords func() map[string]bool) bool {
	name, _, _ := strings.Cut(strings.ReplaceAll(file.name, "$", "."), ".")
	start := file.start()
	if file.opened || !wordOrNumber().MatchString(name) || isGeneric(name) || isNote(name) || isOwnReport(start) || testData().MatchString(start) {
		return false
	}
	return !workWords()[name]
}

// wordsOf returns the names of some students, and the words at the start of their loose files.
func wordsOf(students []*student) map[string]bool {
	words := map[string]bool{}
	endsWord := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }
	for _, s := range students {
		words[s.name] = true
		for _, e := range s.entries {
			for word := range strings.FieldsFuncSeq(e.start(), endsWord) {
				words[word] = true
			}
		}
	}
	return words
}

// startBytes is as much of a file as it takes to tell what it is.
const startBytes = 16 << 10

// start returns the first text of a file, or "".
func (e *entry) start() string {
	raw, _ := e.read(startBytes)
	return text.Decode(raw)
}

func (e *entry) isEmpty() bool {
	raw, err := e.read(startBytes)
	return err == nil && len(raw) < startBytes && strings.TrimSpace(text.Decode(raw)) == ""
}
