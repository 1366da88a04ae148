package kattis

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/verify"
)

// SaveCatches writes the cases that were found as .in and .ans files, so that the folder
// may be the package's own data/secret. It returns the paths that it wrote.
func SaveCatches(claims *files.Claims, folder string, results []Result) (written []string, err error) {
	for _, r := range results {
		if r.Catch == nil || r.Catch.Counterexample == nil {
			continue
		}
		test := r.Catch.Counterexample.Test
		stem := filepath.Join(folder, verify.CaseName(test))
		if slices.Contains(written, stem+".in") {
			continue // One case has caught two.
		}
		if err := claims.Write(stem+".ans", files.Text(fmt.Sprintln(test.Answer))); err != nil {
			return written, err
		}
		if err := claims.Write(stem+".in", files.Text(string(test.Input))); err != nil {
			return written, err
		}
		written = append(written, stem+".in", stem+".ans")
	}
	return written, nil
}
