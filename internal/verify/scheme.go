package verify

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/step"
)

// A Scheme says how a result becomes a mark.
type Scheme struct {
	All    bool   // every case was run, so the share that passed is known
	Points Points // if set, the mark is the sum of those of the steps that work
}

// Points are what each step is worth. A step that is not there is worth nothing.
type Points map[step.ID]float64

// ParsePoints reads a list such as "wall=20, turns=30, body=50".
func ParsePoints(list string) (Points, error) {
	points := Points{}
	for item := range strings.SplitSeq(list, ",") {
		name, amount, _ := strings.Cut(item, "=")
		id := step.ID(strings.ToLower(strings.TrimSpace(name)))
		value, err := strconv.ParseFloat(strings.TrimSpace(amount), 64)
		_, isRepeated := points[id]
		if err != nil || !(value >= 0) || math.IsInf(value, 1) || isRepeated || !slices.Contains(step.All(), id) {
			return nil, msgPointsBad.With(strings.TrimSpace(item), stepIDs())
		}
		points[id] = value
	}
	return points, nil
}

func stepIDs() string {
	var ids []string
	for _, id := range step.All() {
		ids = append(ids, string(id))
	}
	return strings.Join(ids, ", ")
}

// Share is the cases passed out of 100, rounded down so that only a pass has them all.
// A run that stops at the first failure does not know how many would pass.
func (s Scheme) Share(result Result) float64 {
	switch {
	case result.Verdict == judge.Accepted:
		return 100
	case !s.All || result.Cases == 0:
		return 0
	}
	tenths := 1000 * result.Passed / (result.Cases + result.NotRun)
	return float64(tenths) / 10
}

// Earned returns the points that a result has for each step. A pass has them all. A
// failure that no step shows costs the last step that has points.
func (s Scheme) Earned(result Result) Points {
	if result.Verdict == judge.Accepted {
		return s.Points
	}
	earned := Points{}
	var last step.ID
	allWork := true
	for _, r := range result.Steps {
		allWork = allWork && r.Works()
		if r.Works() && s.Points[r.ID] > 0 {
			earned[r.ID] = s.Points[r.ID]
			last = r.ID
		}
	}
	if allWork {
		delete(earned, last)
	}
	return earned
}

// MarkOf returns the mark that a result is worth.
func (s Scheme) MarkOf(result Result) float64 {
	if s.Points == nil {
		return s.Share(result)
	}
	earned, sum := s.Earned(result), 0.0
	for _, id := range step.All() {
		sum += earned[id]
	}
	const precision = 1e6 // 0.1 + 0.2 is 0.3
	return math.Round(sum*precision) / precision
}
