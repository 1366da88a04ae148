//go:build sweep

package e2e

import (
	"bytes"
	"context"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/cmd"
	"github.com/baem-dev/baem/internal/msg"
)

// hostileValues are tried for any flag. None is a valid large number, which would
// only make a run long, and none is a path out of the run's folder.
var hostileValues = []string{
	"", " ", "0", "-1", "1e3", "0x10", "1.5", "NaN", "Inf", "1e999", "99999999999999999999", "5..2", "..1", "1..", "-5..-1", "0..0",
	"true", "-", "--", ".", "missing/a.csv", "1.in/a.svg", "뱀", "{0}", "%s%n", "\x1b[2J", "a\nb", strings.Repeat("x", 300) + ".svg",
}

// plausibleValues let a run get past its flags. The keys are the kinds shown in the help.
var plausibleValues = map[string][]string{
	"bool": {"true", "false"}, "TIME": {"1ns", "20ms"}, "MB": {"1", "512MB"}, "S": {"0", "18446744073709551615"},
	"N": {"1", "2", "3"}, "SECOND": {"0", "9", "9223372036854775807"}, "PATH": {"1.in", "."}, "NAME": {"spiral", "longest", "tail-guessed", "step-limit"},
	"N|A..B": {"1", "2", "1..3", "101"}, "K|A..B": {"0", "3", "0..101"}, "L|A..B": {"0", "1", "0..101"},
	"FILE": {"1.in", "1.out", "a.svg", "a.html", "a.gif"}, "FILE...": {"a.csv", "a.html", "a.xml"}, "DIR": {"out", "."}, "DIR|FILE.zip": {"out", ".", "a.zip"},
}

func anyValue(random *rand.Rand, flag *pflag.Flag) string {
	values := plausibleValues[flag.Value.Type()]
	if values == nil {
		values = strings.Split(flag.Value.Type(), "|")
	}
	if random.IntN(4) == 0 {
		values = hostileValues
	}
	return values[random.IntN(len(values))]
}

// Whatever values flags are given, on the command line or as settings, baem ends
// with a documented code, explains a refusal in clean text, and leaves its input alone.
func TestSweepAnyFlagValues(t *testing.T) {
	t.Parallel()
	runs := 120
	if testing.Short() {
		runs = 8
	}
	// These make a run short, and being settings they give way to any flag.
	brief := []string{"BAEM_VERIFY_CASES=2", "BAEM_BENCH_SAMPLES=1", "BAEM_BENCH_SIZE=5", "BAEM_BENCH_APPLES=3", "BAEM_BENCH_TURNS=4"}
	for _, line := range [][]string{{"solve", "1.in"}, {"generate"}, {"replay", "1.in"}, {"verify"}, {"verify", "--", baem, "solve"}, {"bench"}} {
		command, _, err := cmd.Tree(msg.English).Find(line[:1])
		if err != nil {
			t.Fatal(err)
		}
		var flags []*pflag.Flag
		command.LocalNonPersistentFlags().VisitAll(func(flag *pflag.Flag) {
			// Growth takes a minute, whatever the other flags.
			if flag.Name != "scaling" && flag.Name != "plot" {
				flags = append(flags, flag)
			}
		})
		t.Run(line[0], func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(3190, uint64(len(line))))
			for range runs {
				args := slices.Clone(line)
				env := slices.Clone(brief)
				for range 1 + random.IntN(3) {
					flag := flags[random.IntN(len(flags))]
					value := anyValue(random, flag)
					if random.IntN(4) == 0 {
						env = append(env, strings.ToUpper("BAEM_"+line[0]+"_"+strings.ReplaceAll(flag.Name, "-", "_"))+"="+value)
					} else {
						args = slices.Insert(args, 1, "--"+flag.Name+"="+value)
					}
				}
				checkRunEndsWell(t, args, env)
			}
		})
	}
}

func checkRunEndsWell(t *testing.T, args, env []string) {
	t.Helper()
	sample := read(t, root, "testdata/samples/1.in")
	input := write(t, "1.in", sample)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var stderr bytes.Buffer
	process := exec.CommandContext(ctx, baem, args...)
	process.Dir = filepath.Dir(input)
	process.Env = append(os.Environ(), env...)
	process.Stderr = &stderr
	_ = process.Run()

	code := process.ProcessState.ExitCode()
	said := stderr.String()
	switch {
	case code < 0 || code > 3 || strings.Contains(said, "goroutine "):
		t.Errorf("%q with %q crashed, code %d:\n%s", args, env, code, said)
	case code >= 2 && !strings.Contains(said, "error: "):
		t.Errorf("%q with %q gave code %d and no error:\n%s", args, env, code, said)
	case strings.Contains(said, "\x1b"):
		t.Errorf("%q with %q passed on an escape: %q", args, env, said)
	case read(t, input) != sample:
		t.Errorf("%q with %q changed its input", args, env)
	}
}
