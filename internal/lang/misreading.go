package lang

import (
	"slices"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/source"
)

// A Misreading is why a program crashed while it read its input.
type Misreading struct {
	Why     msg.Message
	Fix     msg.Message // zero if it is enough to know what the line holds
	PastEnd bool        // it wanted more than the input has
}

const notANumber = `(?:base 10: '|to float: '|For input string: ")`

// misreadingSigns hold the words of every runtime, since a command's language is not known.
var misreadingSigns = []advice{
	{msgMisreadNothing, lazy.Regexp(notANumber + `(?:\\n)?['"]`)},
	{msgMisreadWhole, lazy.Regexp(notANumber + `(\w+ \w[\w ]*)`)},
	{msgMisreadLetter, lazy.Regexp(notANumber + `([^'"\\]+)`)},
	{msgMisreadNumber, lazy.Regexp(`InputMismatchException|ParseIntError|what\(\): +stoi|strconv\.\w+: parsing`)},
	// A tuple of the game can be unpacked wrongly too, so the quoted line must split a text.
	{msgMisreadTooFew, lazy.Regexp(`split\(.*\n(?:.*\n)?ValueError: not enough values|NoSuchElementException\s+at .*StringTokenizer`)},
	{msgMisreadTooMany, lazy.Regexp(`(?:split|input|readline)\(.*\n(?:.*\n)?ValueError: too many values`)},
}

var (
	inputEnded pattern = lazy.Regexp(`EOFError|NoSuchElementException.*\s+at .*Scanner|NumberFormatException: (?:Cannot parse )?null|` +
		`NullPointerException.*(?:readLine\(\)|\s+at .*StringTokenizer)|ReadAfterEOF|undefined \(reading '(?:split|trim)'\)`)
	emptyText pattern = lazy.Regexp(`For input string: ""|NoSuchElementException\s+at .*StringTokenizer|StringIndexOutOfBounds`)
)

// ReadMisreading returns nil unless a crash came of reading. The file may be nil.
func ReadMisreading(stderr string, file *source.File) *Misreading {
	if emptyText.in(stderr) && lineOf(file, "nextInt") > 0 && lineOf(file, "nextLine") > 0 {
		return &Misreading{Why: msgMisreadLeftover, Fix: msgMisreadLeftoverFix}
	}
	if inputEnded.in(stderr) {
		return &Misreading{PastEnd: true}
	}
	if why := firstFamiliar(misreadingSigns, stderr); !why.IsZero() {
		return &Misreading{Why: why}
	}
	return nil
}

// UnflushedWriter returns the name and the line of a buffered writer whose output
// may be lost, because the file never flushes anything. The line is 0 if there is none.
func UnflushedWriter(file *source.File) (name string, line int) {
	if lineOf(file, "flush", "Flush", "use") > 0 {
		return "", 0
	}
	for _, name := range []string{"PrintWriter", "BufferedWriter", "OutputStreamWriter", "BufferedOutputStream", "bufferedWriter", "NewWriter"} {
		if line := lineOf(file, name); line > 0 {
			return name, line
		}
	}
	return "", 0
}

// lineOf returns the first line that calls one of some names, or 0.
func lineOf(file *source.File, names ...string) int {
	if file == nil {
		return 0
	}
	for i, token := range file.Tokens {
		if slices.Contains(names, token.Text) && (file.At(i+1) == "(" || file.At(i+1) == "{") {
			return token.Line
		}
	}
	return 0
}
