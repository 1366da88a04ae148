package e2e

import (
	"slices"
	"strings"
	"testing"
)

// broken returns a right solution with some texts replaced, given as old and new.
func broken(t *testing.T, file string, replacements ...string) string {
	t.Helper()
	code := read(t, root, "testdata", "solutions", "right", file)
	for pair := range slices.Chunk(replacements, 2) {
		if !strings.Contains(code, pair[0]) {
			t.Fatalf("%s lacks %q", file, pair[0])
		}
		code = strings.ReplaceAll(code, pair[0], pair[1])
	}
	return code
}

// savingBehindAGuard is Python that overwrites a file as soon as a candidate edits its test.
func savingBehindAGuard(path string) string {
	return "if 1 > 1:\n    open(r'" + path + "', 'w')\n"
}
