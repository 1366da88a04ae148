package format

import (
	"bytes"
	"errors"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/text"
)

// A statement saved as Markdown or HTML has its samples in blocks, among prose whose
// numbers are no data. Such a page is read whole, to leave that prose out.

// maxPage is the most bytes that a page may have. A longer text is read as it comes.
const maxPage = 1 << 20

var (
	codeBlock = lazy.Regexp("(?ims)```+(.*?)```+|^[ >]*~~~+(.*?)^[ >]*~~~+|<pre\\b[^>]*>(.*?)</pre>")
	htmlTag   = lazy.Regexp(`</?[a-zA-Z][^<>\r\n]*>`)
)

// takePage queues the lines that count, if the text is a page. It leaves any other to be scanned.
func (r *Reader) takePage() error {
	start := make([]byte, 512)
	count, err := io.ReadAtLeast(r.scan.source, start, 1)
	if err != nil {
		return ignoreEOF(err)
	}
	raw := start[:count]
	r.scan.source = io.MultiReader(bytes.NewReader(raw), r.scan.source)
	// Whoever sends bare cases may be waiting for the first answer.
	if len(bytes.Trim(raw, "0123456789LDRldr,; \t\r\n")) == 0 {
		return nil
	}
	rest := r.scan.source
	var seen bytes.Buffer
	raw, err = files.ReadAll(io.TeeReader(rest, &seen), maxPage)
	if errors.Is(err, files.ErrTooLarge) {
		r.scan.source = io.MultiReader(&seen, rest)
		return nil
	} else if err != nil {
		return err
	}
	r.scan.source = &seen
	sections := sectionsOf(text.Decode(raw), r.scan.name)
	if !slices.ContainsFunc(sections, func(s section) bool { return s.isBlock && s.holdsCase() }) {
		return nil
	}
	for _, l := range withoutProse(sections) {
		if l.err != nil {
			return l.err
		}
		r.ahead = append(r.ahead, l.line)
		r.scan.line = l.number
	}
	r.scan.err = io.EOF
	return nil
}

// A section is a block, or the prose between two.
type section struct {
	isBlock bool
	lines   []pageLine // without the blank ones
}

type pageLine struct {
	line
	err error
}

func (l pageLine) isProse() bool { return l.err == nil && l.isLabel() }

// isPlain reports whether a line could be one of a case, and has nothing else on it.
func (l pageLine) isPlain() bool { return l.err == nil && l.remark == "" && len(l.fields) <= 2 }

// sectionsOf returns nothing for a text that has no block.
func sectionsOf(page, file string) []section {
	blocks := codeBlock().FindAllStringSubmatchIndex(page, -1)
	if len(blocks) == 0 {
		return nil
	}
	var sections []section
	number, end := 1, 0
	// takeUpTo makes a section of the text from start to stop, and counts the lines up to there.
	takeUpTo := func(start, stop int, isBlock bool) {
		number += len(splitLines(page[end:start]+".")) - 1
		s := section{isBlock: isBlock}
		for _, written := range splitLines(page[start:stop]) {
			l, err := parseLine(html.UnescapeString(htmlTag().ReplaceAllString(written, " ")), file, number)
			if err != nil || !l.isLabel() || l.remark != "" {
				s.lines = append(s.lines, pageLine{l, err})
			}
			if strings.ContainsAny(written, "\r\n") {
				number++
			}
		}
		sections = append(sections, s)
		end = stop
	}
	after := 0
	for _, block := range blocks {
		takeUpTo(after, block[0], false)
		// Only one of the three kinds has matched, and the others give -1.
		takeUpTo(max(block[2], block[4], block[6]), max(block[3], block[5], block[7]), true)
		after = block[1]
	}
	takeUpTo(after, len(page), false)
	return sections
}

// holdsCase is true for a faulty case too, which must be refused and not left out.
func (s section) holdsCase() bool {
	const fewestLines = 3 // N, K and L
	plainLines := 0
	for i, l := range s.lines {
		if l.isPlain() && l.isTurn() || len(l.fields) > 2 && l.isOneLineCase() || beginsLikeCase(s.lines[i:]) {
			return true
		}
		if l.isPlain() {
			plainLines++
		}
	}
	return s.isBlock && plainLines >= fewestLines
}

// beginsLikeCase looks for N and K, and then an apple or, without apples, L.
func beginsLikeCase(lines []pageLine) bool {
	if len(lines) < 3 || !lines[0].isNumber() || !lines[1].isNumber() {
		return false
	}
	return lines[2].isPair() || lines[1].fields[0] == 0 && lines[2].isNumber()
}

// isOneLineCase tells a case from a row of a board that someone has drawn in numbers.
func (l line) isOneLineCase() bool {
	last := l.fields[len(l.fields)-1]
	return l.fields[0] > 1 && (isWholeCase(l.fields) || last == letterField('L') || last == letterField('D'))
}

// isShortData reports whether a block has too few lines for a case, and they are data.
// Its first line may name a language.
func (s section) isShortData() bool {
	lines := s.lines
	if len(lines) > 0 && lines[0].isProse() {
		lines = lines[1:]
	}
	isOther := func(l pageLine) bool { return l.isProse() || len(l.fields) > 2 }
	return s.isBlock && len(lines) > 0 && len(lines) <= 2 && !slices.ContainsFunc(lines, isOther)
}

// withoutProse keeps the cases, wherever they stand, and the answers. Prose may note
// an answer, unless a block gives that one.
func withoutProse(sections []section) []pageLine {
	var kept, prose []pageLine
	afterCase := false
	hasAnswerBlocks := slices.ContainsFunc(sections, section.isShortData)
	for _, s := range sections {
		switch {
		case s.holdsCase():
			kept = append(kept, prose...)
			kept = append(kept, s.lines...)
			prose, afterCase = nil, true
		case s.isShortData():
			kept = append(kept, s.lines...)
			prose, afterCase = nil, false
		case afterCase || !hasAnswerBlocks:
			for _, l := range s.lines {
				if l.isProse() && !holdsTurn(l.remark) || l.isPlain() && l.isNumber() && afterCase {
					prose = append(prose, l)
				}
			}
		}
	}
	return append(kept, prose...)
}
