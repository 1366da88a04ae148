//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkClass grades 60 programs in five languages, of which 20 are wrong and 3
// of those hang. The yardstick builds each and starts it 40 times, one after
// another, on the first sample. It never starts those that hang.
func BenchmarkClass(b *testing.B) {
	need(b, "gcc", "g++", "python3", "javac", "node")
	right := strings.Fields("snake.py snake.cpp Main.java snake.c snake.py snake.cpp Main.java snake.js")
	wrong := strings.Fields(`start-cell-not-body.py tail-moves-first.cpp negative-direction.java answer-off-by-one.c turns-before-moving.py
		step-limit.cpp turns-ignored.java apple-not-removed.js apples-zero-based.py stops-after-last-turn.c`)
	work := map[string]string{
		"hangs1/sol.py":    "input()\nwhile True:\n    pass\n",
		"hangs2/sol.cpp":   "int main() { for (volatile int i = 0;; i = 0); }",
		"hangs3/Main.java": "public class Main { public static void main(String[] a) { while (true); } }",
	}
	for i := range 57 {
		file := filepath.Join("right", right[i%len(right)])
		if i < 17 {
			file = filepath.Join("wrong", wrong[i%len(wrong)])
		}
		name := "sol" + filepath.Ext(file)
		if name == "sol.java" {
			name = "Main.java"
		}
		work[fmt.Sprintf("student%02d/%s", i, name)] = read(b, root, "testdata/solutions", file)
	}
	class, out := folderOf(b, work), b.TempDir()
	sample := filepath.Join(root, "testdata/samples/1.in")

	medians(b, func() map[string]float64 {
		began := time.Now()
		for name := range work {
			_, start := buildByHand(b, filepath.Join(class, name), out)
			for i := 0; i < 40 && !strings.HasPrefix(name, "hangs"); i++ {
				measure(b, sample, start...)
			}
		}
		yardstick := time.Since(began).Seconds()
		ours := measure(b, os.DevNull, baem, "verify", class, "--all", "--report", filepath.Join(out, "marks.csv"),
			"--report", filepath.Join(out, "class.html"), "--feedback", filepath.Join(out, "feedback"))
		if marks := read(b, out, "marks.csv"); strings.Count(marks, ",AC,") != 40 || strings.Count(marks, ",TLE,") < 3 {
			b.Fatal(marks)
		}
		return map[string]float64{"wall/yardstick": ours.wall / yardstick, "wall-s": ours.wall, "cpu-s": ours.cpu, "yardstick-s": yardstick}
	})
}
