package format

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// byMark converts UTF-16 or UTF-32 that begins with a byte order mark to UTF-8,
// and passes other text through.
func byMark(r io.Reader) (io.Reader, error) {
	head := make([]byte, 512)
	n, err := io.ReadAtLeast(r, head, 1)
	if n > 0 && n < 4 && (head[0] >= 0xFE || head[0] == 0) {
		var more int
		more, err = io.ReadAtLeast(r, head[n:], 4-n)
		n += more
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		r = strings.NewReader("") // A terminal would be asked again.
	} else if err != nil {
		return nil, err
	}
	r = io.MultiReader(bytes.NewReader(head[:n]), r)

	var wide encoding.Encoding
	switch mark := string(head[:min(n, 4)]); {
	case mark == "\xFF\xFE\x00\x00", mark == "\x00\x00\xFE\xFF":
		wide = utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case strings.HasPrefix(mark, "\xFF\xFE"), strings.HasPrefix(mark, "\xFE\xFF"):
		wide = utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	default:
		return r, nil
	}
	return transform.NewReader(r, wide.NewDecoder()), nil
}

// fold decodes a word as UTF-8, or else as CP949, and replaces the look-alikes
// that editors and web pages leave behind with ASCII.
func fold(word []byte) string {
	if !utf8.Valid(word) {
		// The decoder substitutes U+FFFD for what it cannot read, and never fails.
		word, _ = korean.EUCKR.NewDecoder().Bytes(word)
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf:
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		case unicode.IsDigit(r):
			// Unicode keeps digits in runs of ten that begin with zero.
			zero := r
			for unicode.IsDigit(zero - 1) {
				zero--
			}
			return '0' + (r-zero)%10
		}
		return r
	}, string(word))
}
