//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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
	// A failed check is one of the things that are timed.
	if err := program.Run(); err != nil && program.ProcessState.ExitCode() != 1 {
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

// BenchmarkHang gives the whole time for a Python program that never ends, in time limits.
func BenchmarkHang(b *testing.B) {
	const limit = 5 // seconds
	for name, code := range map[string]string{"spins": "while True: pass", "sleeps": "import time\ntime.sleep(600)"} {
		path := write(b, "hang.py", code)
		b.Run(name, func(b *testing.B) {
			medians(b, func() map[string]float64 {
				return map[string]float64{"limits": measure(b, os.DevNull, baem, "verify", "--jobs", "1", path).wall / limit}
			})
		})
	}
}
