//go:build linux

package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	yamlBlock    = regexp.MustCompile("(?s)```yaml\n(.*?)```")
	localLink    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	heading      = regexp.MustCompile(`(?m)^#+ (.*)$`)
)

func pages() []string {
	top, _ := filepath.Glob(filepath.Join(root, "*.md"))
	docs, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	deeper, _ := filepath.Glob(filepath.Join(root, "docs", "*", "*.md"))
	return slices.Concat(top, docs, deeper)
}

// checkout copies the parts of the repository that the docs use, and adds the files that they suppose.
func checkout(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	script := `cp -R "$0"/{go.mod,go.sum,testdata,docs} . && mkdir class &&
		cp testdata/solutions/wrong/start-cell-not-body.py sol.py && cp sol.py testdata/solutions/right/snake.py class`
	setUp := exec.Command("bash", "-c", script, root)
	setUp.Dir = dir
	if out, err := setUp.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return dir
}

func TestDocsShowWhatCommandsPrint(t *testing.T) {
	t.Parallel()
	need(t, "bash", "gcc", "python3")
	for _, path := range pages() {
		t.Run(strings.TrimPrefix(path, root+"/"), func(t *testing.T) {
			t.Parallel()
			text, dir := read(t, path), checkout(t)
			for _, block := range consoleBlock.FindAllStringSubmatch(text, -1) {
				for _, step := range strings.Split("\n"+block[1], "\n$ ")[1:] {
					command, want, _ := strings.Cut(step, "\n")
					checkStep(t, dir, command, want)
				}
			}
			if read(t, dir, "docs/replay.svg") != read(t, root, "docs/replay.svg") {
				t.Error("docs/replay.svg is not what its command draws")
			}
			for _, block := range yamlBlock.FindAllStringSubmatch(text, -1) {
				run(t, "config", "--config", write(t, "example.yaml", block[1]))
			}
		})
	}
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	t.Parallel()
	for _, path := range pages() {
		for _, link := range localLink.FindAllStringSubmatch(read(t, path), -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if link[2] != "" && !slices.Contains(anchors(read(t, target)), link[2]) {
				t.Errorf("%s: %s has no heading for %s", path, target, link[2])
			}
		}
	}
}

func anchors(page string) []string {
	var all []string
	for _, title := range heading.FindAllStringSubmatch(page, -1) {
		all = append(all, strings.NewReplacer(" ", "-", "'", "", "`", "", ",", "").Replace(strings.ToLower(title[1])))
	}
	return all
}

func checkStep(t *testing.T, dir, command, want string) {
	t.Helper()
	shell := exec.Command("bash", "-c", command)
	shell.Dir, shell.Env = dir, append(os.Environ(), "GOBIN="+filepath.Join(dir, "bin"), "CGO_ENABLED=0", "BAEM_VERIFY_NO_FIX=")
	// These write nothing in the repository, and there the build cache has all that they need.
	if strings.HasPrefix(command, "go run .") || strings.HasPrefix(command, "go install .") {
		shell.Dir = root
	}
	out, err := shell.CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != 1) {
		t.Errorf("%s: %v", command, err)
	}
	got := strings.ReplaceAll(string(out), os.Getenv("XDG_CACHE_HOME"), "/home/you/.cache")
	pattern := ""
	for line := range strings.Lines(want) {
		line = strings.TrimSuffix(line, "\n")
		if line == "..." {
			pattern += `(.*\n)*`
		} else {
			pattern += regexp.QuoteMeta(line) + `\n`
		}
	}
	if !regexp.MustCompile(`\A` + pattern + `\z`).MatchString(got) {
		t.Errorf("$ %s\n%s\nbut the page shows:\n%s", command, got, want)
	}
}
