package format_test

import (
	"flag"
	"testing"
)

func TestMain(m *testing.M) {
	// A fixed seed keeps runs repeatable; -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "3190"); err != nil {
		panic(err)
	}
	m.Run()
}
