package mistake

import (
	"slices"
	"sync"
)

// The mistakes that other packages treat specially.
const (
	StepLimit         ID = "step-limit"
	RecursionDepth    ID = "recursion-depth"
	NegativeDirection ID = "negative-direction"
	TailGuessed       ID = "tail-guessed"
	ExtraOutput       ID = "extra-output"
)

// catalogue lists the mistakes, those seen most often first. The first variant
// of each is its usual form. Users pick a variant by its position, so new ones go last.
var catalogue = sync.OnceValue(func() [][]Model {
	return [][]Model{
		variants("start-cell-not-body", startUnmarked, both(startUnmarked, tailBeforeMark)),
		variants(StepLimit, stepLimits()...),
		variants("stops-after-last-turn", stopsAfterLastTurn()...),
		variants("times-are-durations", timesAreDurations),
		variants("apple-cell-not-body", appleCellUnmarked, both(appleCellUnmarked, appleStaysUnderBody)),
		variants(TailGuessed, tailGuesses()...),
		variants(RecursionDepth, limit{base: constant, extra: 1000, then: fails(Crash)}.apply),
		variants("apple-not-removed", appleStays),
		variants("no-apples-after-last-turn", noApplesAfterLastTurn),
		variants("apples-transposed", applesTransposed),
		variants("no-self-collision", noSelfCollision),
		negativeDirections(),
		variants("tail-moves-first", tailMovesFirst),
		variants("apples-zero-based", applesZeroBased()...),
		variants("wall-off-by-one", wallsOffByOne()...),
		variants("turns-before-moving", turnsBeforeMoving),
		variants("answer-off-by-one", answerOffBy(-1), answerOffBy(1)),
		variants("turns-ignored", turnsIgnored()...),
		variants("turns-mirrored", turnsMirrored),
		variants(ExtraOutput, extraOutput),
	}
})

func variants(id ID, slips ...slip) []Model {
	models := make([]Model, len(slips))
	for i, s := range slips {
		models[i] = Model{ID: id, slip: s}
	}
	return models
}

// Usual returns the usual form of each mistake.
func Usual() []Model {
	var models []Model
	for _, forms := range catalogue() {
		models = append(models, forms[0])
	}
	return models
}

// All returns every variant of every mistake.
func All() []Model { return slices.Concat(catalogue()...) }

// Variants returns the variants of one mistake, or nothing for an unknown id.
func Variants(id ID) []Model {
	return slices.DeleteFunc(All(), func(m Model) bool { return m.ID != id })
}

// IDs returns the id of each mistake.
func IDs() []string {
	var ids []string
	for _, model := range Usual() {
		ids = append(ids, string(model.ID))
	}
	return ids
}
