// Suitegen chooses the suite, and the seeds for shrinking. It is run by
// go generate, with the root of the repository as its argument.
package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/baem-dev/baem/internal/files"
)

func main() {
	if err := run(os.Args[len(os.Args)-1]); err != nil {
		fmt.Fprintln(os.Stderr, "suitegen:", err)
		os.Exit(1)
	}
}

func run(root string) error {
	texts, err := build()
	if err != nil {
		return err
	}
	for path, text := range texts {
		if err := files.WriteText(filepath.Join(root, path), text); err != nil {
			return err
		}
	}
	return nil
}

// build returns the text of each generated file.
func build() (map[string]string, error) {
	goals := newGoals()
	pool, err := newPool(goals)
	if err != nil {
		return nil, err
	}
	suite, err := chooseSuite(goals, pool)
	if err != nil {
		return nil, err
	}
	return map[string]string{"pkg/gen/suite.txt": suite, "internal/explain/shrink/seeds.txt": chooseSeeds(goals, pool)}, nil
}
