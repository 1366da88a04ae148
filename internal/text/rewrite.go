package text

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/text/encoding"

	"github.com/baem-dev/baem/internal/lazy"
)

var notASCII = lazy.Regexp(`[^\x00-\x7f]+`)

// Rewrite returns the bytes of a file whose text has been changed. What the file had
// already is copied and not encoded again, since [Decode] may have misread it.
func Rewrite(original []byte, changed string) []byte {
	f := file{original, Decode(original), encodingOf(original)}
	rewritten := append([]byte{}, original[:f.offset(0)]...)
	done := 0
	for _, e := range udiff.Lines(f.text, changed) {
		rewritten = append(rewritten, f.bytes(done, e.Start)...)
		rewritten = append(rewritten, f.encodeAt(e.Start, e.New)...)
		done = e.End
	}
	return append(rewritten, original[f.offset(done):]...)
}

// A file is some bytes, and the text that they are read as.
type file struct {
	raw      []byte
	text     string
	encoding encoding.Encoding
}

// offset returns how many bytes are read as the text up to a position.
func (f file) offset(position int) int {
	_, read, _ := f.encoding.NewDecoder().Transform(make([]byte, position), f.raw, true)
	return read
}

func (f file) bytes(from, to int) []byte { return f.raw[f.offset(from):f.offset(to)] }

// encodeAt encodes lines that are to stand at a position. Their words that are not
// ASCII are the file's own, from the lines that they replace or else from anywhere.
func (f file) encodeAt(position int, lines string) []byte {
	var encoded []byte
	done := 0
	for _, at := range notASCII().FindAllStringIndex(lines, -1) {
		word := lines[at[0]:at[1]]
		if !strings.Contains(f.text[position:], word) {
			position = 0
		}
		distance := strings.Index(f.text[position:], word)
		if distance < 0 {
			continue
		}
		position += distance + len(word)
		encoded = append(encoded, f.encode(lines[done:at[0]])...)
		encoded = append(encoded, f.bytes(position-len(word), position)...)
		done = at[1]
	}
	return append(encoded, f.encode(lines[done:])...)
}

// encode leaves out the byte order mark, which an encoder puts before the first character.
func (f file) encode(text string) []byte {
	encoder := encoding.ReplaceUnsupported(f.encoding.NewEncoder())
	start, _ := encoder.Bytes([]byte(" "))
	whole, _ := encoder.Bytes([]byte(" " + text))
	return whole[len(start):]
}
