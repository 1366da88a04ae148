// Package text turns the bytes of a file into text, and back.
package text

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// encodingOf is the only place that chooses an encoding: by the byte order mark,
// else UTF-8, else CP949, which Korean Windows uses for files and for tools' output.
func encodingOf(raw []byte) encoding.Encoding {
	begins := func(mark string) bool { return bytes.HasPrefix(raw, []byte(mark)) }
	switch {
	case begins("\xEF\xBB\xBF"):
		return unicode.UTF8BOM
	case begins("\xFF\xFE\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case begins("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case begins("\xFF\xFE"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case begins("\xFE\xFF"):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(raw):
		return unicode.UTF8
	}
	return korean.EUCKR
}

// Decode returns the text of a file, a file's name or a tool's output, without a
// byte order mark. What cannot be read becomes U+FFFD.
func Decode(raw []byte) string {
	decoded, _ := encodingOf(raw).NewDecoder().Bytes(raw) // These decoders never fail.
	return string(decoded)
}

// DecodeCP949 is [Decode] for bytes that are known to be CP949, even if they are valid UTF-8 too.
func DecodeCP949(raw []byte) string {
	decoded, _ := korean.EUCKR.NewDecoder().Bytes(raw)
	return string(decoded)
}

// Stream is for input too large to hold. It decodes UTF-16 and UTF-32, and passes
// other bytes through at no cost: ASCII is the same in UTF-8 and CP949, so the
// caller needs [Decode] only for the words that are not ASCII.
func Stream(r io.Reader) (io.Reader, error) {
	const longestMark = 4
	head := make([]byte, 512)
	count, err := io.ReadAtLeast(r, head, 1)
	mayBeMarked := count > 0 && (head[0] >= 0xFE || head[0] == 0)
	// Reading on is kept to this case, because a person who types "5" must not be kept waiting.
	if mayBeMarked && count < longestMark {
		var more int
		more, err = io.ReadAtLeast(r, head[count:], longestMark-count)
		count += more
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		r = strings.NewReader("") // A terminal would be asked again.
	} else if err != nil {
		return nil, err
	}
	r = io.MultiReader(bytes.NewReader(head[:count]), r)
	chosen := encodingOf(head[:min(count, longestMark)])
	if chosen == unicode.UTF8 || chosen == unicode.UTF8BOM || chosen == korean.EUCKR {
		return r, nil
	}
	return transform.NewReader(r, chosen.NewDecoder()), nil
}
