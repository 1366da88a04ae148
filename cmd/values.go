package cmd

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/baem-dev/baem/pkg/gen"
)

// The parsers of flags' and settings' values.

func parseBool(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, msgValueBool.With(text)
	}
	return on, nil
}

func between[T int | int64](least, most T) func(string) (T, error) {
	return func(text string) (T, error) {
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil || n < int64(least) || n > int64(most) {
			return 0, msgValueNumber.With(text, least, most)
		}
		return T(n), nil
	}
}

var parseCount = between(1, math.MaxInt32)

func parseMemory(text string) (int, error) {
	return between(1, 1<<20)(strings.TrimSpace(strings.TrimSuffix(strings.ToUpper(text), "MB")))
}

// optional makes a parser for a flag whose absence matters.
func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		parsed, err := parse(text)
		return &parsed, err
	}
}

// withHome expands the ~ of a path that no shell has seen, as in a setting or --out=~/tests.
func withHome(path string) string {
	rest, found := strings.CutPrefix(filepath.ToSlash(path), "~/")
	home, err := os.UserHomeDir()
	if !found || err != nil {
		return path
	}
	return filepath.Join(home, rest)
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, msgValueNumber.With(text, 0, uint64(math.MaxUint64))
	}
	return seed, nil
}

// parseDuration takes a bare number as seconds.
func parseDuration(text string) (time.Duration, error) {
	const year = 365 * 24 * time.Hour
	d, err := time.ParseDuration(text)
	if _, bare := strconv.ParseFloat(text, 64); bare == nil {
		d, err = time.ParseDuration(text + "s")
	}
	if err != nil || d <= 0 || d > year {
		return 0, msgValueDuration.With(text)
	}
	return d, nil
}

func parseRange(text string) (*gen.Range, error) {
	low, high, two := strings.Cut(strings.Replace(text, "~", "..", 1), "..")
	if !two {
		high = low
	}
	least, errLow := strconv.Atoi(low)
	most, errHigh := strconv.Atoi(high)
	if errLow != nil || errHigh != nil || least > most {
		return nil, msgValueRange.With(text)
	}
	return &gen.Range{Min: least, Max: most}, nil
}
