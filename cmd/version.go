package cmd

import (
	"cmp"
	"runtime/debug"
	"strings"
)

// A release build sets these with -ldflags.
var releaseVersion, releaseCommit string

const shortCommit = 12

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	commit := commitIn(info.Main.Version)
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			commit = setting.Value
		}
	}
	name := cmp.Or(releaseVersion, info.Main.Version, "(devel)")
	commit = cmp.Or(releaseCommit, commit)
	if commit == "" {
		return name
	}
	return name + " (commit " + commit[:min(len(commit), shortCommit)] + ")"
}

// commitIn returns the end of the version that go install makes up for a commit without
// a tag. A tag has no commit in it.
func commitIn(version string) string {
	last := version[strings.LastIndex(version, "-")+1:]
	if len(last) != shortCommit || strings.Trim(last, "0123456789abcdef") != "" {
		return ""
	}
	return last
}
