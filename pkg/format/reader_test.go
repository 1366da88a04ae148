package format_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/sim"
)

func readAll(r io.Reader) ([]format.Entry, error) {
	var entries []format.Entry
	for reader := format.NewReader(r, "in"); ; {
		entry, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return entries, nil
		} else if err != nil {
			return entries, err
		}
		entries = append(entries, entry)
	}
}

// outcome sums up a text as its answers, each with "=NOTED" and "!WARNING" where
// it has them, and then "LINE:PROBLEM" if it is refused.
func outcome(r io.Reader) string {
	entries, err := readAll(r)
	var words []string
	for _, entry := range entries {
		result, _ := sim.Solve(entry.Case)
		word := fmt.Sprint(result.Second)
		if entry.Answer != 0 {
			word += fmt.Sprint("=", entry.Answer)
		}
		for _, warning := range entry.Warnings {
			word += fmt.Sprintf("!%d:%s", warning.Line, warning.Problem)
		}
		words = append(words, word)
	}
	if fault, ok := errors.AsType[*format.SyntaxError](err); ok {
		words = append(words, fmt.Sprintf("%d:%s", fault.Line, fault.Problem))
	} else if err != nil {
		words = append(words, err.Error())
	}
	return strings.Join(words, " ")
}

func TestForms(t *testing.T) {
	const three, four = "2|0|1|1 D|", "2|0|2|1 D|2 D|"
	for text, want := range map[string]string{
		"2\r0\r1\r1 D\r":                     "3",
		"2\r\n0\r\n1\r\n1 X\r\n":             "4:unknown-letter",
		"２|０|１|１　Ｄ":                          "3",
		"٢|0|1|\u200b1\u00a0d":               "3",
		"\xa3\xb2|0|1|1 D":                   "3",
		"\xfe\xff\x002\x00 \x000\x00 \x000":  "2",
		"\xff\xfe\x00\x001\x00\x00\x00":      "1:cut-short",
		`"""2|0|1|1 D"""`:                    "3",
		"/*2|0|1|1 D*/":                      "3",
		"> // 2|> // 0|>|> 1|> 1;D//right":   "3",
		"2D arrays|" + three:                 "3",
		"2 0 1 1 D|2 0 0":                    "3 2",
		"3|2|1 2|1 2|2|1 R|2 r":              "4!4:duplicate-apple!6:letter-r",
		three + "3|" + four + "4":            "3=3 4=4",
		three + "Output 1|3":                 "3=3",
		three + "예제 출력 1|" + four:            "3 4",
		three + "정답은 3입니다":                   "3=3",
		"# case 1 (expected 7)|" + three:     "3=7",
		three + "expected = 7":               "3=7",
		"2|0|1|1 D   # 3":                    "3=3",
		"2|0|1|1 D //3":                      "3=3",
		"2|0|1|1 D # 4|ans: 3":               "3=3!4:unread-answer",
		"2|0|2|1 D # 1|2 D # 2":              "4!5:unread-answer",
		"2|0|1|1 D|3초":                       "3!5:unread-answer",
		"2|0|1|1 D|**3**":                    "3!5:unread-answer",
		"2|0|1|1 D # dies at 3":              "3!4:unread-answer",
		"2 # answer: 3|0|1|1 D":              "3!1:unread-answer",
		three + "3이 나와야 함|" + four:           "3!5:unread-answer 4",
		"2 # a 2 by 2 board|0|1|1 D":         "3",
		"2|0|1|1 D -> 3":                     "3=3",
		"ans: 3|" + three + "ans: 4|" + four: "3=3 4=4",
		"ans: 3|" + three + "ans: 4":         "3!6:unclear-answer",
		three + "ans: 3|ans: 4|" + four:      "3!6:unclear-answer 4",

		three + "2D":                  "5:data-in-label",
		three + "- 2 D":               "5:data-in-label",
		three + "(2, 'L')":            "5:data-in-label",
		three + "2 D":                 "5:extra-turn",
		three + "3|4":                 "6:stray-data",
		three + "3 4":                 "5:stray-data",
		three + "2|0|1":               "3 7:cut-short",
		"2|0|turns|1|1 D":             "3:want-turn-count",
		"2|apples|0":                  "2:want-apple-count",
		"2|1|2|1 D":                   "3:want-apple",
		"2|0|1|D 1":                   "4:want-turn",
		"2 0 1 1 D 3":                 "1:long-line",
		"2 9223372036854775807 1":     "1:long-line",
		"2 0 1 D 1":                   "1:want-turn",
		"2|0|1|+1 D":                  "4:not-whole",
		"0|0|0":                       "1:size-range",
		"1000000001|0|0":              "1:size-range",
		"2|0|1000001":                 "3:turn-count-range",
		"2|0|1|1000000000000000000 D": "2",
		"2|0|1|1000000000000000001 D": "4:second-range",
		"2|0\x00":                     "2:control-byte",
		"":                            "1:no-case",
	} {
		text = strings.ReplaceAll(text, "|", "\n")
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got := outcome(r); got != want {
				t.Errorf("%q: got %s, want %s", text, got, want)
			}
		}
	}
}

type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), max(1, len(p)/len(e)))), nil
}

func TestEndlessInput(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	for _, tt := range [][3]string{
		{"", "7", "token-too-long"},
		{"", "no case here\n", "too-much-text"},
		{"", "word ", "too-much-text"},
		{"", "a\n", "too-much-text"},
		{"2\n0\n", "\n", "too-much-text"},
		{"2\n0\n0\n", " ", "too-much-text"},
		{"", "1 ", "case-too-large"},
	} {
		if got := outcome(io.MultiReader(strings.NewReader(tt[0]), endless(tt[1]))); !strings.HasSuffix(got, tt[2]) {
			t.Errorf("%q then endless %q: got %s, want %s", tt[0], tt[1], got, tt[2])
		}
	}
}

func TestReadErrorIsNotTheEnd(t *testing.T) {
	r := io.MultiReader(strings.NewReader("2\n0\n1\n1 D\n"), iotest.ErrReader(errors.New("unplugged")))
	if got := outcome(r); got != "unplugged" {
		t.Errorf("got %s", got)
	}
}

func TestEagerReadsNothingPastTheCase(t *testing.T) {
	reader := format.NewReader(io.MultiReader(strings.NewReader("2\n0\n1\n1 D\r"), iotest.ErrReader(io.ErrClosedPipe)), "in")
	reader.Eager = true
	if _, err := reader.Read(); err != nil {
		t.Fatal(err)
	}
}

func TestReferenceAnswers(t *testing.T) {
	tests, err := format.ReadTests("../../testdata/reference-answers.txt", false)
	if err != nil || len(tests) != 500 {
		t.Fatalf("read %d cases: %v", len(tests), err)
	}
	for _, test := range tests {
		if got, _ := sim.Solve(test.Case); got.Second != test.Answer {
			t.Errorf("line %d: core gives %d, want %d", test.Line, got.Second, test.Answer)
		}
		for _, algorithm := range oracle.All() {
			if got := algorithm.Solve(test.Case); got.Second != test.Answer {
				t.Errorf("line %d: %s gives %d, want %d", test.Line, algorithm.Name, got.Second, test.Answer)
			}
		}
	}
}

func anyCase(t *rapid.T) sim.Case {
	c := sim.Case{Size: rapid.IntRange(2, sim.MaxSize).Draw(t, "size"), Turns: []sim.Turn{}}
	cell := rapid.Custom(func(t *rapid.T) sim.Cell {
		return sim.Cell{Row: rapid.IntRange(1, c.Size).Draw(t, "row"), Col: rapid.IntRange(2, c.Size).Draw(t, "col")}
	})
	c.Apples = rapid.SliceOfDistinct(cell, rapid.ID).Draw(t, "apples")
	var second int64
	for _, wait := range rapid.SliceOfN(rapid.Int64Range(1, sim.MaxSecond/50), 0, 50).Draw(t, "waits") {
		second += wait
		c.Turns = append(c.Turns, sim.Turn{Second: second, Side: rapid.SampledFrom([]sim.Side{'L', 'D'}).Draw(t, "side")})
	}
	return c
}

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cases := rapid.SliceOfN(rapid.Custom(anyCase), 1, 5).Draw(t, "cases")
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", "\r", " \n# ", " "}).Draw(t, "line end")
		var text strings.Builder
		for _, c := range cases {
			text.WriteString(strings.ReplaceAll(format.Text(c), "\n", lineEnd) + "\n")
		}
		entries, err := readAll(strings.NewReader(text.String()))
		if err != nil || len(entries) != len(cases) {
			t.Fatalf("read %d of %d cases: %v", len(entries), len(cases), err)
		}
		for i, entry := range entries {
			if !reflect.DeepEqual(entry.Case, cases[i]) {
				t.Fatalf("got %v, want %v", entry.Case, cases[i])
			}
		}
	})
}

func TestStrict(t *testing.T) {
	for text, want := range map[string]string{
		"2|0|1|1 D|":         "<nil>",
		"2|0|1|1 D":          `in:4: not exact ["1 D" "1 D\n"]`,
		"2\r|0|1|1 D|":       `in:1: not exact ["2\r\n" "2\n"]`,
		"2|0|1|1 D||":        `in:5: not exact ["\n" ""]`,
		"2|0|1|01 D|":        `in:4: not exact ["01 D\n" "1 D\n"]`,
		"2|0|1|1 R|":         "in:4: letter r",
		"2|2|1 2|1 2|1|1 D|": "in:4: duplicate apple [1 2]",
		"1|0|1|1 D|":         "in:1: size range [1 2 100]",
		"2|0|0|":             "in:3: turn count range [0 1 100]",
		"2|0|1|10001 D|":     "in:4: second range [10001 1 10000]",
		"2|0|1|1 D|2|0|0|":   "in:5: not one case",
	} {
		_, err := format.ReadStrict(strings.NewReader(strings.ReplaceAll(text, "|", "\n")), "in")
		if got := coded(err); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

// FuzzReader checks that no text panics, that only valid cases come out, and that
// the fast path, which one-byte reads never reach, changes nothing.
func FuzzReader(f *testing.F) {
	files, _ := filepath.Glob("../../testdata/inputs/*.txt")
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		entries, _ := readAll(bytes.NewReader(text))
		for _, entry := range entries {
			if err := entry.Case.Validate(); err != nil {
				t.Fatal(err)
			}
		}
		if fast, slow := outcome(bytes.NewReader(text)), outcome(iotest.OneByteReader(bytes.NewReader(text))); fast != slow {
			t.Fatalf("whole reads give %s, single bytes %s", fast, slow)
		}
		if c, err := format.ReadStrict(bytes.NewReader(text), "in"); err == nil && (!c.InContest() || format.Text(c) != string(text)) {
			t.Fatalf("strict accepts %q", text)
		}
	})
}
