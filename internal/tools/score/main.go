// Score measures how often baem catches, names and patches wrong programs. Run it from
// the root of the repository. docs/dev/scoreboard.md explains what it prints.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"slices"

	"github.com/baem-dev/baem/internal/inorder"
	"github.com/baem-dev/baem/internal/proc"
)

type options struct {
	natural, catalogue bool
	mutants, pairs     int
	seed               uint64
	folder, match      string
	check, update      bool
	jobs               int
	keep               string
	verbose            bool
}

func main() {
	proc.KeepIfAsked()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var err error
	if len(os.Args) == 3 && os.Args[1] == examineArg {
		err = examine(ctx, os.Args[2], os.Stdout)
	} else {
		err = run(ctx, parseFlags())
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "score:", err)
		os.Exit(1)
	}
}

func parseFlags() options {
	var o options
	flag.BoolVar(&o.natural, "natural", false, "score the bugs that are written in "+materialFolder)
	flag.BoolVar(&o.catalogue, "catalogue", false, "score the solutions in "+catalogueFolder)
	flag.IntVar(&o.mutants, "mutants", 0, "score so many programs with one seeded bug")
	flag.IntVar(&o.pairs, "pairs", 0, "score so many programs with two seeded bugs")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of those bugs")
	flag.StringVar(&o.folder, "folder", "", "score the programs in this folder, which may have a "+labelsFile)
	flag.StringVar(&o.match, "match", "", "use only the files, and the written bugs, whose names match this regular expression")
	flag.BoolVar(&o.check, "check", false, "score the fixed part, and fail if a program does worse than in "+recordFile)
	flag.BoolVar(&o.update, "update", false, "score the fixed part, and write "+recordFile)
	flag.IntVar(&o.jobs, "jobs", runtime.GOMAXPROCS(0), "how many programs to score at once")
	flag.StringVar(&o.keep, "keep", "", "leave the wrong programs in this folder")
	flag.BoolVar(&o.verbose, "v", false, "print each program's bug, reasons and patch")
	flag.Parse()
	if !o.natural && !o.catalogue && o.mutants+o.pairs == 0 && o.folder == "" && !o.check && !o.update {
		o.natural = true
		o.catalogue = true
		o.mutants = 100
		o.pairs = 30
	}
	return o
}

func run(ctx context.Context, o options) error {
	b, err := newBench(o.keep)
	if err != nil {
		return err
	}
	defer b.close()
	subjects, err := gather(ctx, b, o)
	if err != nil {
		return err
	}
	if len(subjects) == 0 {
		return errors.New("there is no program to score")
	}
	var scores []score
	for s, err := range inorder.Map(ctx, o.jobs, slices.Values(subjects), b.score) {
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		printScore(s, o.verbose)
		scores = append(scores, s)
	}
	if err := printTables(scores); err != nil {
		return err
	}
	switch {
	case o.update:
		return os.WriteFile(recordFile, []byte(recordOf(scores)), 0o600)
	case o.check:
		return checkRecord(scores)
	}
	return nil
}

// gather returns the programs that the options ask for.
func gather(ctx context.Context, b *bench, o options) ([]subject, error) {
	match, err := regexp.Compile(o.match)
	if err != nil {
		return nil, err
	}
	rights, err := readRights(materialFolder)
	if err != nil {
		return nil, err
	}
	if o.check || o.update {
		return fixedPart(ctx, b, rights, o.jobs)
	}
	var subjects []subject
	if o.natural {
		subjects = writtenBugs(rights)
	}
	if o.catalogue {
		known, err := readCatalogue(catalogueFolder)
		if err != nil {
			return nil, err
		}
		subjects = append(subjects, known...)
	}
	if o.folder != "" {
		outside, err := readOutside(o.folder)
		if err != nil {
			return nil, err
		}
		subjects = append(subjects, outside...)
	}
	subjects = slices.DeleteFunc(subjects, func(s subject) bool { return !match.MatchString(s.name) })
	rights = slices.DeleteFunc(rights, func(r right) bool { return !match.MatchString(r.name) })
	mutants, err := mutator{rights, o.seed, b.isBug}.make(ctx, o.mutants, o.pairs, o.jobs)
	return append(subjects, mutants...), err
}
