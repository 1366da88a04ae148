package format_test

import (
	"strings"
	"testing"
)

func TestAPageGivesTheCasesInItsBlocks(t *testing.T) {
	const three, four = "2|0|1|1 D|", "2|0|2|1 D|2 D|"
	const prose = "# 3190 뱀|1 초|128 MB|90 degrees, and 1.5 points|-1|3 D means right|70000|The answer is 7|"
	fenced := func(text string) string { return "```text|" + text + "```|" }
	for text, want := range map[string]string{
		prose + fenced(three) + "Output 1|" + fenced("3|") + prose + fenced(four) + fenced("4|") + prose: "3=3 4=4",
		prose + "<pre>" + three + "</pre>|<pre class=\"x\"><code>3</code></PRE>":                         "3=3",
		prose + "~~~|" + three + "~~~|~~~|3|~~~":                                                         "3=3",
		"1 초|<td><pre>2<br>0<br>1<br>1&nbsp;D</pre></td><td><pre>3</pre></td>":                           "3=3",
		"1 초|" + fenced("N|K|r c|") + fenced(three) + fenced("0 0 1|1 0 0|1 1 0|"):                       "3",
		"1 초|" + fenced("dx = [|0, 1,|]|") + fenced(three):                                               "3",

		// Notes keep what stands outside their blocks.
		fenced(three) + "answer: 3|" + fenced(four) + "4":  "3=3 4=4",
		"ans: 3|" + fenced(three) + "ans: 4|" + four:       "3=3 4=4",
		fenced(three) + "and|" + four + fenced("print()|"): "3 4",
		fenced("print()|") + three:                         "3",

		// A fault in a block is refused at its own line.
		prose + fenced("2|0|1|1 X|"):              "13:unknown-letter",
		"a\r|b\r|" + fenced("2\r|0\r|1\r|1.5 D|"): "7:not-whole",
		fenced(three) + fenced("2|0|2|1 D|"):      "3 11:cut-short",
		fenced("3|") + fenced(three):              "4:want-apple-count",
	} {
		if got := outcome(strings.NewReader(strings.ReplaceAll(text, "|", "\n"))); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
