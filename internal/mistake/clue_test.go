package mistake

import (
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/source"
)

func TestAnUnwrappedIndexNeedsATable(t *testing.T) {
	for code, want := range map[string]bool{
		"int dx[] = {0, 1, 0, -1}; x += dx[d];":     true,
		"int dx[] = {0, 1, 0, -1}; x += dx[d % 4];": false,
		"if (d == 0) x++; if (d == 2) x = x - 1;":   false,
	} {
		if got := indexesUnwrapped(NewEvidence("c", source.Parse(code, lang.CSyntax))); got != want {
			t.Errorf("%q: got %v, want %v", code, got, want)
		}
	}
}
