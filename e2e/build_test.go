//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestAWarmCacheChangesNothingInAResult(t *testing.T) {
	t.Parallel()
	need(t, "g++")
	// As C++ it gets a precompiled header, and C's headers make that quick.
	source := write(t, "sol.cpp", read(t, root, "testdata/solutions/wrong/answer-off-by-one.c"))
	cache := t.TempDir()
	measured := regexp.MustCompile(`"(time_ms|memory_kb)":[\d.]+`)
	result := func() string {
		verify := exec.Command(baem, "verify", "--json", "--jobs", "1", "--cases", "10", source)
		verify.Env = append(os.Environ(), "XDG_CACHE_HOME="+cache, "BAEM_VERIFY_NO_FIX=false")
		out, _ := verify.Output()
		return measured.ReplaceAllString(string(out), "")
	}
	cold, warm := result(), result()
	headers, _ := filepath.Glob(filepath.Join(cache, "baem", "precompiled", "*", "*.gch"))
	if cold != warm || !strings.Contains(warm, `"patch":{`) || len(headers) < 2 {
		t.Errorf("with %d headers\ncold: %s\nwarm: %s", len(headers), cold, warm)
	}
}

func TestAProgramIsNotBlamedWhenFilesCannotGrow(t *testing.T) {
	t.Parallel()
	need(t, "gcc", "sh")
	source := filepath.Join(root, "testdata/solutions/right/snake.c")
	verify := exec.Command("sh", "-c", `ulimit -f 8; exec "$0" verify "$1"`, baem, source)
	out, _ := verify.CombinedOutput()
	if !strings.HasPrefix(string(out), "SKIP") || !strings.Contains(string(out), "File size limit") || verify.ProcessState.ExitCode() != 3 {
		t.Errorf("exit %d: %s", verify.ProcessState.ExitCode(), out)
	}
}

func TestGarbageIsNamedAsTheCauseOfJavasMemory(t *testing.T) {
	t.Parallel()
	need(t, "javac")
	source := write(t, "Main.java", `public class Main {
		static byte[] board;
		public static void main(String[] args) {
			for (int i = 0; i < 400; i++) board = new byte[1 << 20];
			System.out.println(9);
		}
	}`)
	out := run(t, "verify", "--input", filepath.Join(root, "testdata/samples/1.in"), source)
	if !strings.HasPrefix(out, "MLE") || !strings.Contains(out, "fills with garbage") {
		t.Error(out)
	}
}
