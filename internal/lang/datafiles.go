package lang

import (
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/internal/source"
)

// streams are the signs of what a source does with stdin and stdout.
type streams struct {
	reads phrases
	// prints and printsToFile name a token $call. A print is to stdout unless both find it.
	prints, printsToFile phrases
	redirects            phrases // it makes a file its stdout
	// looksFor finds a test whose body runs only where a file exists.
	looksFor phrases
}

func (s streams) printsToStdout(file *source.File) bool {
	calls := map[source.Span]bool{}
	for _, phrase := range s.prints {
		for m := range file.Find(phrase) {
			calls[m.Hole("call")] = true
		}
	}
	for _, phrase := range s.printsToFile {
		for m := range file.Find(phrase) {
			delete(calls, m.Hole("call"))
		}
	}
	return len(calls) > 0
}

// Where a source's data files are pointed, beside the input and the output.
const (
	logFile    = "log.txt"
	absentFile = "absent.txt"
)

var (
	dataPath   pattern = lazy.Regexp("^[^\"'`\n%]*[^\"'`\n%/\\\\ ]\\.(?:txt|in|inp|out|log)$")
	device     pattern = lazy.Regexp(`^/dev/|^CON(IN\$)?$`)
	inputName  pattern = lazy.Regexp(`(?i)input[^/\\]*$|\.inp?$`)
	outputName pattern = lazy.Regexp(`(?i)(out|result|answer)[^/\\]*$`)
	logName    pattern = lazy.Regexp(`(?i)(debug|dbg|trace|dump|err|(\b|_)logs?[\W_\d])[^/\\]*$`)
)

// What stands before and after a file's name, where the file takes stdin's place or is written.
var (
	stdinBefore  = phrases{"setIn ( new ... FileInputStream ( $", "stdin = open ( $"}
	stdinAfter   = phrases{`^ , /"r\w*"/ , stdin`}
	writerBefore = phrases{`/.*(ofstream|Writer|OutputStream|PrintStream|(write|append)File|[Cc]reate).*/`}
	writerAfter  = phrases{`^ , mode? =? /["'][wa].*/`, `^ ) . /(write|append|printWriter|bufferedWriter).*/`}
)

// redirectDataFiles points every data file that a source names at a file in its
// scratch folder. Providing the files would not do: many are absolute paths.
func (j *Job) redirectDataFiles() {
	var names []int
	written := map[string]bool{}
	for i, token := range j.File.Tokens {
		if !couldBePath(j.File, i) {
			continue
		}
		before, after := leadUp(j.File, i), from(j.File, i+1)
		// What takes the place of stdin is a data file, whatever its ending.
		replacesStdin := j.File.HasIn(before, stdinBefore...) || j.File.HasIn(after, stdinAfter...)
		if !dataPath.in(token.Content()) && (!replacesStdin || device.in(token.Content())) {
			continue
		}
		names = append(names, i)
		if j.File.HasIn(before, writerBefore...) || j.File.HasIn(after, writerAfter...) {
			written[token.Content()] = true
		}
	}
	if len(names) == 0 {
		return
	}
	habits := j.language.streams.habits(j.File)
	for _, i := range names {
		token := j.File.Tokens[i]
		path := token.Content()
		name := habits.standIn(path, written[path], j.redirectsAt(i))
		switch name {
		case proc.InputFile:
			j.warn(inputFile)
		case proc.OutputFile:
			j.warn(outputFile)
		}
		// A name like this is appended to the script's own folder.
		if strings.LastIndexByte(path, '/') == 0 {
			name = "/" + name
		}
		j.edit(token.WithContent(name))
	}
}

func couldBePath(file *source.File, index int) bool {
	token := file.Tokens[index]
	if token.Kind != source.String || file.At(index-1) == "include" {
		return false
	}
	isDocumentation := token.StartsLine && len(token.Text)-len(token.Content()) == len(`""""""`)
	return !isDocumentation
}

// leadUp returns the last few tokens of a statement before one of its tokens.
func leadUp(file *source.File, index int) source.Span {
	const most = 16
	first := index
	for first > max(index-most, 0) && file.At(first-1) != ";" && (first == index || !file.Tokens[first].StartsLine) {
		first--
	}
	return source.Span{First: first, End: index}
}

// redirectsAt reports whether a token's line makes a file the program's stdout.
func (j *Job) redirectsAt(index int) bool {
	line := lineOf(j.File, index)
	return j.File.HasIn(line, j.language.streams.redirects...) && !j.File.HasIn(line, "stderr")
}

// habits are what one source does with its streams.
type habits struct {
	fileIsOptional bool // it reads stdin where a file is missing
	keepsStdout    bool // it prints to the stdout that it was given
}

func (s streams) habits(file *source.File) habits {
	return habits{
		fileIsOptional: file.Has(s.looksFor...) && file.Has(s.reads...),
		keepsStdout:    s.printsToStdout(file) && !file.Has(s.redirects...),
	}
}

// standIn chooses the file for a path. One stands for stdin or stdout only if the
// program has no other way to get its input or give its answer.
func (h habits) standIn(path string, written, becomesStdout bool) string {
	isInput := !written && (inputName.in(path) || !outputName.in(path) && !logName.in(path))
	switch {
	case isInput && h.fileIsOptional:
		return absentFile // It then does as it would on the judge.
	case isInput:
		return proc.InputFile
	case written && becomesStdout:
		return proc.OutputFile
	case logName.in(path) || !outputName.in(path) || h.keepsStdout:
		return logFile
	}
	return proc.OutputFile
}

// silenceConsoleCommands disarms system("pause") and its like, which print text on
// Windows and nothing on the judge.
func (j *Job) silenceConsoleCommands() {
	for call := range j.File.Find(`system ( /["'](?i:pause|cls|clear)\b[^"'\\]*["']/`) {
		j.edit(j.File.Tokens[call.End-1].WithContent("exit"))
	}
}
