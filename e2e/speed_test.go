//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// These benchmarks give the ratios in docs/performance.md. Each round runs baem
// and its yardstick back to back, and the median over the rounds is reported.

type cost struct{ wall, cpu, megabytes float64 }

func measure(b *testing.B, stdin string, args ...string) cost {
	b.Helper()
	in, err := os.Open(stdin)
	if err != nil {
		b.Fatal(err)
	}
	defer in.Close()
	program := exec.Command(args[0], args[1:]...)
	program.Stdin = in
	began := time.Now()
	if err := program.Run(); err != nil {
		b.Fatal(args, err)
	}
	state := program.ProcessState
	used, _ := state.SysUsage().(*syscall.Rusage)
	return cost{time.Since(began).Seconds(), (state.UserTime() + state.SystemTime()).Seconds(), float64(used.Maxrss) / 1024}
}

func medians(b *testing.B, round func() map[string]float64) {
	b.Helper()
	all := map[string][]float64{}
	for b.Loop() {
		for unit, value := range round() {
			all[unit] = append(all[unit], value)
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit, values := range all {
		b.ReportMetric(slices.Sorted(slices.Values(values))[len(values)/2], unit)
	}
}

func mustRun(b *testing.B, command *exec.Cmd) {
	b.Helper()
	if out, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
}

func BenchmarkStart(b *testing.B) {
	empty, input := filepath.Join(b.TempDir(), "empty"), write(b, "in", run(b, "generate", "--shape", "longest", "--seed", "1"))
	mustRun(b, goBuild(empty, "./testdata/yardsticks/empty"))
	medians(b, func() map[string]float64 {
		base, ours := measure(b, input, empty), measure(b, input, baem, "solve")
		return map[string]float64{"wall/empty": ours.wall / base.wall, "cpu/empty": ours.cpu / base.cpu}
	})
}

func BenchmarkHuge(b *testing.B) {
	scan := filepath.Join(b.TempDir(), "scan")
	mustRun(b, exec.Command("gcc", "-O2", "-o", scan, filepath.Join(root, "testdata/yardsticks/scan.c")))
	for _, shape := range strings.Fields("stairs comb spirals laps chase wander") {
		b.Run(shape, func(b *testing.B) {
			// The inputs go straight to files: a child's peak memory starts at ours.
			input := func(n string) string {
				dir := b.TempDir()
				run(b, "generate", "--seed", "1", "--shape", "huge-"+shape, "--size", "1000000000", "--apples", n, "--turns", n, "--out", dir)
				return filepath.Join(dir, "001-huge-"+shape+".in")
			}
			large, tenth := input("1000000"), input("100000")
			medians(b, func() map[string]float64 {
				base, ours, small := measure(b, large, scan), measure(b, large, baem, "solve"), measure(b, tenth, baem, "solve")
				return map[string]float64{"cpu/scanf": ours.cpu / base.cpu, "cpu/tenth": ours.cpu / small.cpu, "MiB": ours.megabytes}
			})
		})
	}
}

// BenchmarkPerCase compares the cases past the suite with a bare loop that starts
// the program once for each and checks nothing.
func BenchmarkPerCase(b *testing.B) {
	const suite = 40
	dir, right := b.TempDir(), filepath.Join(root, "testdata/solutions/right")
	run(b, "generate", "--seed", "1", "--count", "500", "--out", dir)
	inputs, _ := filepath.Glob(filepath.Join(dir, "*.in"))
	dynamic, static := filepath.Join(dir, "dynamic"), filepath.Join(dir, "static")
	mustRun(b, exec.Command("g++", "-O2", "-o", dynamic, filepath.Join(right, "snake.cpp")))
	mustRun(b, exec.Command("g++", "-O2", "-static", "-o", static, filepath.Join(right, "snake.cpp")))
	mustRun(b, exec.Command("javac", "-d", dir, filepath.Join(right, "Main.java")))
	python, _ := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()

	for _, test := range []struct {
		name           string
		bare, solution []string
		loops, cases   int
	}{
		{"c++", []string{dynamic}, []string{"--", dynamic}, 500, 500},
		{"static-c++", []string{static}, []string{"--", static}, 500, 500},
		{"python", []string{string(python), filepath.Join(right, "snake.py")}, []string{filepath.Join(right, "snake.py")}, 40, 1000},
		{"java", []string{"java", "-cp", dir, "Main"}, []string{filepath.Join(right, "Main.java")}, 20, 2000},
	} {
		perCase := func(b *testing.B, jobs string) float64 {
			took := func(cases int) float64 {
				return measure(b, os.DevNull, append([]string{baem, "verify", "--jobs", jobs, "--cases", strconv.Itoa(cases)}, test.solution...)...).wall
			}
			return (took(suite+2+test.cases) - took(suite+2)) / float64(test.cases)
		}
		b.Run(test.name, func(b *testing.B) {
			medians(b, func() map[string]float64 {
				bare := 0.0
				for _, input := range inputs[:test.loops] {
					bare += measure(b, input, test.bare...).wall / float64(test.loops)
				}
				one := perCase(b, "1")
				return map[string]float64{"bare-ms": bare * 1000, "baem/bare": one / bare, "one-job/two": one / perCase(b, "2")}
			})
		})
	}
}
