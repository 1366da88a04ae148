package harmless

import (
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/source"
)

// In Python a name that nothing binds is an error, so only the built-in names and the
// imported ones reach anything. Those built-ins that are not guarded here only compute.
var python = vocabulary{
	doubted: doubtedInPython,
	guarded: "open eval exec compile getattr setattr delattr globals locals vars breakpoint help",
	exits:   "tofile dump ctypes gi_frame cr_frame ag_frame tb_frame",
	uses: []source.Phrase{
		"open ( $rest )",
		`open ( $rest , mode? =? /["']r[tb]?["']/ ,|)`,
		"open ( $rest , encoding =",
		"open ( " + scratchFile + " ,",
		"open ( 0|1 ,",
		`os . system ( /["']exit["']/ )`, // what is left of os.system("pause")
		"os . path . join|dirname|abspath|realpath|basename|splitext|exists|isfile",
	},
}

// pythonModules has the harmless members of each module. Those with a star have no others.
var pythonModules = map[string]string{
	"array": "*", "bisect": "*", "heapq": "*", "itertools": "*", "math": "*", "__future__": "*",
	"collections": "deque defaultdict namedtuple Counter OrderedDict",
	"copy":        "copy deepcopy",
	"dataclasses": "dataclass field",
	"enum":        "Enum IntEnum auto",
	"functools":   "reduce partial cache lru_cache cmp_to_key",
	"io":          "StringIO BytesIO",
	"numpy":       "array zeros ones full empty array_equal all any sum max min abs where add pad int8 int32 int64",
	"operator":    "add sub mul itemgetter",
	"os":          "read fstat linesep environ getenv",
	"pprint":      "pprint",
	"queue":       "Queue LifoQueue PriorityQueue SimpleQueue deque",
	"re":          "split findall match sub compile",
	"sys":         "stdin stdout stderr exit maxsize argv platform setrecursionlimit",
	"time":        "time sleep perf_counter process_time",
	"typing":      "Any Callable Deque Dict Iterable Iterator List NamedTuple Optional Sequence Set Tuple Union",
}

const plainDunders = `__name__ __main__ __file__ __future__ __init__ __post_init__ __slots__ __eq__ __ne__ __lt__ __le__ __gt__ __hash__
	__str__ __repr__ __len__ __iter__ __next__ __contains__ __getitem__ __setitem__ __add__ __iadd__ __sub__ __bool__`

// imports are the names that a program has imported and may not use freely.
type imports struct {
	files []File
	// modules has the module that each of those names stands for, or "" for anything else.
	modules map[string]string
}

func doubtedInPython(files []File) func(File, int) bool {
	m := imports{files, map[string]string{}}
	inImport := map[*source.Token]bool{}
	for _, f := range files {
		for s := range f.All() {
			if !has("import from", f.At(s.First)) {
				continue
			}
			known := m.read(f.Tokens[s.First:s.End])
			for i := s.First; i < s.End; i++ {
				inImport[&f.Tokens[i]] = known || i != s.First+1
			}
		}
	}
	return func(f File, i int) bool {
		word := f.At(i)
		if excused, found := inImport[&f.Tokens[i]]; found {
			return !excused
		}
		module, imported := m.modules[word]
		if imported && !isMember(f, i) {
			return f.At(i+1) != "." || !m.allows(module, f.At(i+2))
		}
		isDunder := strings.HasPrefix(word, "__") && strings.HasSuffix(word, "__") && strings.Trim(word, "_") != ""
		return word == "import" || isDunder && !has(plainDunders, word)
	}
}

// read notes what an import statement binds. It reports false if that cannot be told.
func (m imports) read(tokens []source.Token) bool {
	var text strings.Builder
	for _, token := range tokens {
		if token.Kind == source.Word && has("from import as", token.Text) {
			text.WriteString(" " + token.Text + " ")
		} else if !has("( ) ;", token.Text) {
			text.WriteString(token.Text)
		}
	}
	from, list, _ := strings.Cut(text.String(), " import ")
	from = strings.TrimPrefix(from, " from ")
	for item := range strings.SplitSeq(list, ",") {
		name, alias, renamed := strings.Cut(item, " as ")
		if !renamed {
			alias, _, _ = strings.Cut(name, ".")
		}
		switch {
		case name == "*":
			return m.isNeighbour(from) || pythonModules[from] != "" && !has("io numpy operator os sys", from)
		case from == "" && renamed:
			m.modules[alias] = name
		case from == "":
			m.modules[alias] = alias
		case !m.allows(from, name):
			m.modules[alias] = ""
		}
	}
	return true
}

func (m imports) allows(module, member string) bool {
	if m.isNeighbour(module) {
		_, imported := m.modules[member]
		return !imported
	}
	return pythonModules[module] == "*" || has(pythonModules[module], member)
}

func (m imports) isNeighbour(module string) bool {
	// The first file is the solution, whose copy has another name.
	return slices.ContainsFunc(m.files[1:], func(f File) bool { return f.Name == module+".py" })
}
