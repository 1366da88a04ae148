package lang

import (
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
	if emptyText.in(stderr) && calls(file, "nextInt") && calls(file, "nextLine") {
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

// UnflushedWriter returns the name of a buffered writer in a file that never flushes
// anything, or "". The file may be nil.
func UnflushedWriter(file *source.File) string {
	// Closing flushes too, but it is often the reader alone that is closed.
	if calls(file, "flush") || calls(file, "Flush") {
		return ""
	}
	for _, name := range []string{"PrintWriter", "BufferedWriter", "OutputStreamWriter", "BufferedOutputStream", "bufferedWriter", "NewWriter"} {
		if calls(file, name) {
			return name
		}
	}
	return ""
}

func calls(file *source.File, name string) bool {
	for i := 0; file != nil && i < len(file.Tokens); i++ {
		if file.At(i) == name && file.At(i+1) == "(" {
			return true
		}
	}
	return false
}
