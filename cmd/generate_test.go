package cmd

import (
	"testing"

	"github.com/baem-dev/baem/pkg/gen"
)

func TestEveryShapeHasWords(t *testing.T) {
	for _, shape := range gen.Shapes() {
		if shapeMessage(shape).IsZero() {
			t.Errorf("the shape %s has no words", shape)
		}
	}
}
