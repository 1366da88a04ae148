package files

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/baem-dev/baem/internal/msg"
)

// enterFolderWithLinks moves to a folder of files and links.
func enterFolderWithLinks(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	err := errors.Join(
		WriteText("in.csv", "input"), WriteText("sol.py", "source"), WriteText("deep/er/file", ""),
		os.WriteFile("locked.csv", nil, 0o400), os.Link("in.csv", "hard.csv"))
	if err != nil {
		t.Fatal(err)
	}
	for link, target := range map[string]string{"soft.csv": "in.csv", "source.csv": "sol.py", "loose.csv": "new.csv", "loop.csv": "loop.csv", "short": "deep/er"} {
		err := os.Symlink(filepath.FromSlash(target), link)
		if info, _ := os.Lstat(link); err != nil || info == nil {
			t.Skip("this system makes no links:", err)
		}
	}
}

func TestClaims(t *testing.T) {
	enterFolderWithLinks(t)
	var allowed msg.Message
	for _, test := range []struct {
		outputs []string
		want    msg.Message
	}{
		{[]string{"new.csv", "", "out/kim/a.html", "deep/a.csv", os.DevNull}, allowed},
		{[]string{"./in.csv"}, msgFileOnInput},
		{[]string{"soft.csv"}, msgFileOnInput},
		{[]string{"hard.csv"}, msgFileOnInput},
		{[]string{"source.csv"}, msgFileLinksElsewhere},
		{[]string{"new.csv", "loose.csv"}, msgFileTwice},
		{[]string{"short/a.csv", "deep/er/a.csv"}, msgFileTwice},
		{[]string{"out"}, msgFileTwice},
		{[]string{"locked.csv"}, CannotWrite},
		{[]string{"loop.csv"}, CannotWrite},
		{[]string{"missing/a.csv"}, CannotWrite},
		{[]string{"deep"}, CannotWrite},
	} {
		var early, late Claims
		for _, err := range []error{
			errors.Join(early.Input("in.csv"), early.Folder("out"), early.Output(test.outputs...)),
			errors.Join(late.Folder("out"), late.Output(test.outputs...), late.Input("in.csv")),
		} {
			refusal, _ := errors.AsType[msg.Refusal](err)
			if !refusal.Same(test.want) || test.want.IsZero() && err != nil {
				t.Errorf("%q: got %v, want %q", test.outputs, err, test.want)
			}
		}
	}
	if _, err := os.Stat("out"); err == nil {
		t.Error("a claim created its folder")
	}
}

func TestNamesThatDifferInCaseAreOneFileWhereTheDiskSaysSo(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := WriteText("probe", ""); err != nil {
		t.Fatal(err)
	}
	_, missing := os.Stat("PROBE")
	var claims Claims
	if refusal := claims.Output("a.csv", "A.csv"); (refusal == nil) == (missing == nil) {
		t.Errorf("PROBE: %v, but the claim: %v", missing, refusal)
	}
}

func TestWriteHeedsProtectionsWithoutAClaim(t *testing.T) {
	enterFolderWithLinks(t)
	for _, path := range []string{"locked.csv", "source.csv"} {
		if WriteText(path, "report") == nil {
			t.Errorf("%s was written", path)
		}
	}
	if err := WriteText("loose.csv", "report"); err != nil {
		t.Fatal(err)
	}
	if content, _ := os.ReadFile("new.csv"); string(content) != "report" {
		t.Errorf("the link's target holds %q", content)
	}
}

func TestInsideFollowsLinks(t *testing.T) {
	enterFolderWithLinks(t)
	for path, want := range map[string]bool{"deep": true, "short/new/a": true, "deep/../a": false, "deeper": false, "..": false} {
		if got := Inside("deep", path); got != want {
			t.Errorf("Inside(deep, %s) = %t", path, got)
		}
	}
}
