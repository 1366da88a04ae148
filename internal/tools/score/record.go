package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// recordFile says of each program in the fixed part whether it is caught, named and patched.
const recordFile = materialFolder + "/record.tsv"

// fixedPart returns the written bugs and a few seeded ones. Those are in Python, where a
// bug does the same on every machine and no build has to be waited for.
func fixedPart(ctx context.Context, b *bench, rights []right, jobs int) ([]subject, error) {
	const seed, singles, pairs = 1, 12, 3
	scripts := slices.DeleteFunc(slices.Clone(rights), func(r right) bool { return filepath.Ext(r.name) != ".py" })
	mutants, err := mutator{scripts, seed, b.isBug}.make(ctx, singles, pairs, jobs)
	return append(writtenBugs(rights), mutants...), err
}

// merits returns what must not be lost.
func merits(s score) []string {
	var words []string
	if s.caught() {
		words = append(words, "caught")
	}
	if !s.misnamed {
		words = append(words, "free of false names")
	}
	if s.named() {
		words = append(words, "named")
	}
	if s.patched() {
		words = append(words, "patched")
	}
	return words
}

func recordOf(scores []score) string {
	var record strings.Builder
	for _, s := range scores {
		fmt.Fprintln(&record, strings.Join(append([]string{s.name}, merits(s)...), "\t"))
	}
	return record.String()
}

func checkRecord(scores []score) error {
	record, err := os.ReadFile(recordFile)
	if err != nil {
		return err
	}
	return errors.Join(lossesSince(string(record), scores)...)
}

// lossesSince returns the ways in which scores are worse than a record.
func lossesSince(record string, scores []score) []error {
	var losses []error
	now := map[string][]string{}
	for _, s := range scores {
		now[s.name] = merits(s)
	}
	for line := range strings.Lines(record) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		for _, merit := range fields[1:] {
			if !slices.Contains(now[fields[0]], merit) {
				losses = append(losses, fmt.Errorf("%s is no longer %s", fields[0], merit))
			}
		}
	}
	return losses
}
