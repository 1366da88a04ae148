package format_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
	"github.com/baem-dev/baem/pkg/sim"
)

// BenchmarkHuge reads and solves each shape that is hard on the core.
func BenchmarkHuge(b *testing.B) {
	for _, shape := range gen.Shapes() {
		for _, n := range []int{100_000, 1_000_000} {
			if !strings.HasPrefix(shape, "huge-") {
				continue
			}
			b.Run(fmt.Sprintf("%s/n=%d", shape, n), func(b *testing.B) {
				count := &gen.Range{Min: n, Max: n}
				g, err := gen.New(gen.Options{Shape: shape, Size: &gen.Range{Min: sim.MaxSize, Max: sim.MaxSize}, Apples: count, Turns: count})
				if err != nil {
					b.Fatal(err)
				}
				text := format.Append(nil, g.Case(0).Case)
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					entry, err := format.NewReader(bytes.NewReader(text), shape).Read()
					if err == nil {
						_, err = sim.Solve(entry.Case)
					}
					if err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
