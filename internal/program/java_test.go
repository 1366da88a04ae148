package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/proc"
)

func javaMain(body string) string {
	return "public class Main { public static void main(String[] a) {\n" + body + "\n} }\n"
}

// One builder serves all the parts, since each start of javac costs a second.
func TestJava(t *testing.T) {
	b := newBuilder(t, Options{})
	first := build(t, b, lang.Ordinary, "Main.java", javaMain("System.out.println(Helper.n);")+"class Helper { static int n = 7; }")
	javac := b.live.server
	if got := printed(run(t, first, Request{Fresh: true})); got != "7" || javac == nil {
		t.Fatalf("printed %q, with the live compiler %v", got, javac)
	}

	t.Run("nothing of one source reaches the next", func(t *testing.T) {
		_, err := tryBuild(t, b, lang.Ordinary, "Main.java", javaMain("System.out.println(Helper.n);"))
		if refused, ok := errors.AsType[*lang.CompileError](err); !ok || !strings.Contains(refused.Output, "Main.java:2:") {
			t.Errorf("another's class was found: %v", err)
		}
		next := build(t, b, lang.Ordinary, "Main.java", javaMain(""))
		if _, err := os.Stat(filepath.Join(next.layout.build(), "Helper.class")); err == nil {
			t.Error("another's class file was handed over")
		}
	})

	t.Run("the heap is the judge's", func(t *testing.T) {
		p := build(t, b, lang.Ordinary, "Main.java", javaMain(`
			java.util.Scanner in = new java.util.Scanner(System.in);
			byte[][] kept = new byte[in.nextInt()][];
			for (int i = in.nextInt(); i > 0; i--) kept[i % kept.length] = new byte[1 << 20];`))
		for _, test := range []struct {
			input   string // how many megabytes are kept, and how many are made
			broke   proc.Limit
			garbage bool
		}{{"1 100", "", false}, {"1 100", "", false}, {"1 100", "", false}, {"1 400", proc.Memory, true}, {"400 400", proc.Memory, false}} {
			result := run(t, p, Request{Input: []byte(test.input)})
			// Garbage adds up over the warm runs, unless it is collected between them.
			if result.Broke != test.broke || result.Garbage != test.garbage || result.Warm != (test.broke == "") {
				t.Errorf("%s: broke %q, garbage %v, warm %v", test.input, result.Broke, result.Garbage, result.Warm)
			}
		}
	})

	t.Run("a cancelled build leaves the compiler alive", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := b.Build(ctx, Source{Path: write(t, "Main.java", javaMain(""))}); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		build(t, b, lang.Quick, "Main.java", javaMain(""))
		if b.live.server != javac {
			t.Error("javac was started again")
		}
	})

	t.Run("later builds have the helpers precompiled", func(t *testing.T) {
		p := build(t, newBuilder(t, Options{Sandbox: proc.SandboxAvailable()}), lang.Ordinary, "Main.java", javaMain("System.out.println(6);"))
		result := run(t, p, Request{})
		if printed(result) != "6" || !result.Warm || p.precompiled == "" || p.builder.live.server == nil {
			t.Errorf("%+v, with %q", result, p.precompiled)
		}
	})

	t.Run("a compiler that has died is stood in for", func(t *testing.T) {
		javac.Close()
		if got := printed(run(t, build(t, b, lang.Ordinary, "Main.java", javaMain("System.out.println(8);")), Request{})); got != "8" {
			t.Errorf("printed %q", got)
		}
	})
}
