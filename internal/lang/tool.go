package lang

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/text"
)

// A Tool is a compiler or a runtime.
type Tool struct {
	Name    string
	install msg.Message
	// candidates returns the commands that may be the tool, best first. Without it
	// the name is the only one.
	candidates func(Host) [][]string
	// locate are the arguments that make it print its real path. That steps over slow
	// shims, and over stubs that run nothing.
	locate []string
	// version are arguments on which it succeeds if it works at all.
	version []string
}

// orElse returns the candidates of a tool that may go by other names.
func orElse(names ...string) func(Host) [][]string {
	return func(Host) [][]string { return slices.Collect(slices.Chunk(names, 1)) }
}

// ToolNamed returns what the languages know of the program that a command starts.
func ToolNamed(languages []Language, name string) Tool {
	for _, l := range languages {
		for _, tool := range l.Tools {
			if tool.Name == name {
				return tool
			}
			if tool.Name+".exe" == name {
				return Tool{Name: name, install: tool.install}
			}
		}
	}
	return Tool{Name: name, install: msgInstallOther.With(name)}
}

// A Host is the system on which tools are looked for. Tests supply other ones.
type Host struct {
	goos     string
	getenv   func(string) string
	lookPath func(string) (string, error)
	output   func(ctx context.Context, args ...string) (string, error)
}

// ThisHost returns the system that baem runs on.
func ThisHost() Host { return Host{runtime.GOOS, os.Getenv, exec.LookPath, outputOf} }

func outputOf(ctx context.Context, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	raw, err := exec.CommandContext(ctx, args[0], args[1:]...).Output()
	return strings.TrimSpace(text.Decode(raw)), err
}

// Find returns the absolute path of a tool, or says what to install.
func (h Host) Find(ctx context.Context, tool Tool) (string, error) {
	candidates := [][]string{{tool.Name}}
	if tool.candidates != nil {
		candidates = tool.candidates(h)
	}
	for _, candidate := range candidates {
		path, err := h.lookPath(candidate[0])
		if err == nil && tool.locate != nil && !h.isSurely(tool, path) {
			path, err = h.output(ctx, slices.Concat([]string{path}, candidate[1:], tool.locate)...)
		}
		if err == nil && path != "" {
			return filepath.Abs(path)
		}
	}
	return "", cmp.Or(ctx.Err(), error(msgRunMissingTool.With(tool.Name, tool.install)))
}

// isSurely reports whether a path is the tool itself, which saves starting it to ask.
// Only Linux has no stubs of its own, and shims are known by their folder.
func (h Host) isSurely(tool Tool, path string) bool {
	return h.goos == "linux" && filepath.Base(path) == tool.Name && filepath.Base(filepath.Dir(path)) == "bin"
}

// Check says what to install if the file at a path only pretends to be a tool, as
// macOS's javac and gcc do until they are installed.
func (h Host) Check(ctx context.Context, tool Tool, path string) error {
	if tool.version == nil {
		return nil
	}
	if _, err := h.output(ctx, append([]string{path}, tool.version...)...); err != nil {
		return cmp.Or(ctx.Err(), error(msgRunBrokenTool.With(tool.Name, tool.install)))
	}
	return nil
}

// commonUnset are the variables that change the output of tools in any language.
var commonUnset = []string{"FORCE_COLOR", "CLICOLOR_FORCE", "LANGUAGE"}

// Unwanted returns the names in an environment that must not reach a program in
// these languages, since the judge does not set them.
func Unwanted(environment []string, languages ...Language) []string {
	patterns := slices.Clone(commonUnset)
	for _, l := range languages {
		patterns = append(patterns, l.Unset...)
	}
	var names []string
	for _, entry := range environment {
		name, _, _ := strings.Cut(entry, "=")
		matches := func(pattern string) bool {
			matched, _ := filepath.Match(pattern, strings.ToUpper(name))
			return matched
		}
		if slices.ContainsFunc(patterns, matches) {
			names = append(names, name)
		}
	}
	return names
}
