// Manual writes what is generated from the commands, and so keeps that code out
// of the binary. Given a .md file it writes the command reference; given a
// folder, the man pages and completion scripts of a release.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"github.com/baem-dev/baem/cmd"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/msg"
)

//go:generate go run . ../../../docs/commands.md

func main() {
	target := os.Args[len(os.Args)-1]
	write := writeReleaseFiles
	if filepath.Ext(target) == ".md" {
		write = writeReference
	}
	if err := write(target); err != nil {
		fmt.Fprintln(os.Stderr, "manual:", err)
		os.Exit(1)
	}
}

func tree() *cobra.Command {
	root := cmd.Tree(msg.English)
	root.DisableAutoGenTag = true
	return root
}

func writeReference(path string) error {
	var text strings.Builder
	text.WriteString("# Commands\n\nEvery flag of every command. `baem COMMAND --help` adds examples, and `baem --version` shows the version.\n")
	root := tree()
	text.WriteString("\n## Every command\n")
	writeFlags(&text, root.PersistentFlags())
	for _, c := range root.Commands() {
		fmt.Fprintf(&text, "\n## baem %s\n\n`%s`: %s.\n", c.Name(), strings.TrimSuffix(c.UseLine(), " [flags]"), c.Short)
		writeFlags(&text, c.LocalNonPersistentFlags())
	}
	return files.WriteText(path, text.String())
}

func writeFlags(text *strings.Builder, flags *pflag.FlagSet) {
	for _, group := range cmd.GroupFlags(msg.English, flags) {
		fmt.Fprintf(text, "\n| %s | |\n|---|---|\n", strings.TrimSuffix(group.Title, ":"))
		for _, row := range group.Rows {
			name, meaning := row[0], row[1]
			fmt.Fprintf(text, "| `%s` | %s |\n", strings.ReplaceAll(name, "|", `\|`), meaning)
		}
	}
}

func writeReleaseFiles(dir string) error {
	man := filepath.Join(dir, "man")
	completions := filepath.Join(dir, "completions")
	if err := errors.Join(os.MkdirAll(man, 0o755), os.MkdirAll(completions, 0o755)); err != nil {
		return err
	}
	root := tree()
	// The pages take their date from SOURCE_DATE_EPOCH.
	return errors.Join(
		doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "baem", Manual: "baem manual"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "baem.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_baem")),
		root.GenFishCompletionFile(filepath.Join(completions, "baem.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "baem.ps1")),
	)
}
