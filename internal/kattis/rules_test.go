package kattis

import (
	"path/filepath"
	"testing"

	"github.com/baem-dev/baem/internal/files"
)

func TestAGlobNamesAPathOrAFolderAboveIt(t *testing.T) {
	for glob, want := range map[string]bool{
		"secret": true, "secret/*": true, "secret/big/1": true, "*/{small,b{i,u}g}": true, "secret/*/1": true,
		"sec": false, "big": false, "*/1": false, "{sample,big}": false, "[": false,
	} {
		if got := matches(glob, "secret/big/1"); got != want {
			t.Errorf("%s: got %t", glob, got)
		}
	}
}

func TestOnlyListsOfVerdictsAreExpectations(t *testing.T) {
	path := filepath.Join(t.TempDir(), "submissions.yaml")
	for text, isValid := range map[string]bool{
		"accepted/a.py: {authors: [{name: A}], model_solution: true}": true,
		"accepted: {permitted: AC}":                                   false,
		"rejected: {secret: {required: [MLE]}}":                       false,
		"rejected: [WA]":                                              false,
	} {
		if err := files.WriteText(path, text); err != nil {
			t.Fatal(err)
		}
		if rules, err := readRules(path, false); (err == nil) != isValid || isValid && len(rules) != len(folderRules(false)) {
			t.Errorf("%s: got %v, %v", text, rules, err)
		}
	}
}
