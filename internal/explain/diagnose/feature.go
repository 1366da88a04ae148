package diagnose

import (
	"slices"
	"sync"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/situation"
	"github.com/baem-dev/baem/pkg/sim"
)

// facts are what a feature may ask about an observation of a contest case.
type facts struct {
	mistake.Observation
	end        sim.Result
	way        sim.Heading // of the fatal move
	situations func() []situation.ID
}

func factsOf(o mistake.Observation) facts {
	path, _ := sim.Trace(o.Case) // Every case here is valid.
	f := facts{Observation: o, end: path.Result()}
	_, f.way = path.Head(f.end.Second)
	f.situations = sync.OnceValue(func() []situation.ID { return situation.Of(o.Case) })
	return f
}

// A feature is something that some cases have.
type feature struct {
	words msg.Message
	has   func(facts) bool
	kind  string // features of a kind differ only in a number
}

func fixed(words msg.Message, has func(facts) bool) feature {
	return feature{words, has, words.Error()}
}

// features returns those worth trying on some observations, the plainest first.
func features(seen []facts) []feature {
	list := []feature{
		fixed(msgWhereOutlivesTurns, func(f facts) bool { return mistake.LastSecond(f.Case.Turns) < f.end.Second }),
		fixed(msgWhereNoneEaten, func(f facts) bool { return f.end.Length == 1 }),
	}
	for _, side := range []sim.Side{sim.TurnLeft, sim.TurnRight} {
		list = append(list,
			fixed(msgWhereFirstTurn.With(string(side)), func(f facts) bool { return f.Case.Turns[0].Side == side }),
			fixed(msgWhereTurns.With(string(side)), func(f facts) bool {
				return slices.ContainsFunc(f.Case.Turns, func(t sim.Turn) bool { return t.Side == side && t.Second < f.end.Second })
			}))
	}
	for _, hit := range []struct {
		cause sim.Cause
		words msg.Message
	}{{sim.Wall, situation.WordWall}, {sim.Body, situation.WordBody}} {
		list = append(list, fixed(msgWhereHits.With(hit.words), func(f facts) bool { return f.end.Cause == hit.cause }))
		for way := range sim.Heading(4) {
			words := msgWhereHitsGoing.With(hit.words, situation.Way(way))
			list = append(list, fixed(words, func(f facts) bool { return f.end.Cause == hit.cause && f.way == way }))
		}
	}
	list = append(list, thresholds(seen)...)
	for _, id := range situation.All() {
		list = append(list, fixed(id.Describe(), func(f facts) bool { return slices.Contains(f.situations(), id) }))
	}
	return list
}

// thresholds compares each number that describes a case with its values in the failures.
func thresholds(seen []facts) []feature {
	var list []feature
	for _, quantity := range []struct {
		name msg.Message
		of   func(facts) int64
	}{
		{msgQuantitySize, func(f facts) int64 { return int64(f.Case.Size) }},
		{msgQuantityApples, func(f facts) int64 { return int64(len(f.Case.Apples)) }},
		{msgQuantityTurns, func(f facts) int64 { return int64(len(f.Case.Turns)) }},
		{msgQuantityEaten, func(f facts) int64 { return int64(f.end.Length - 1) }},
		{msgQuantityAnswer, func(f facts) int64 { return f.end.Second }},
		{msgQuantityLastTurn, func(f facts) int64 { return mistake.LastSecond(f.Case.Turns) }},
	} {
		var values []int64
		for _, f := range seen {
			if !f.Right() {
				values = append(values, quantity.of(f))
			}
		}
		slices.Sort(values)
		for _, value := range slices.Compact(values) {
			compare := func(words msg.Message, holds func(int64) bool) {
				has := func(f facts) bool { return holds(quantity.of(f)) }
				list = append(list, feature{words.With(quantity.name, value), has, words.With(quantity.name).Error()})
			}
			compare(msgWhereEqual, func(v int64) bool { return v == value })
			compare(msgWhereAtLeast, func(v int64) bool { return v >= value })
			compare(msgWhereAtMost, func(v int64) bool { return v <= value })
		}
	}
	return list
}
