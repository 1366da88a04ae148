package edit

import "testing"

func TestTheWholeOfACellIsAnExpression(t *testing.T) {
	for halves, want := range map[cell]string{
		{"head.x", "head.y"}:               "head",
		{"body.back().x", "body.back().y"}: "body.back()",
		{"int(order[0])", "int(order[1])"}: "",
		{"head[0]", "tail[1]"}:             "",
	} {
		if got := wholeOf(halves); got != want {
			t.Errorf("the whole of %v is %q, want %q", halves, got, want)
		}
	}
}
