package patch

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"math/bits"
	"slices"
	"time"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/patch/edit"
)

// A version is a text of the program, ready to run.
type version struct {
	repair  func() *repair
	rule    string // of its last edit
	program runnable
	number  int // among those that the program holds
}

// An order is candidates that are to share a build.
type order struct {
	candidates []edit.Candidate
	// texts holds what each candidate has at the sites that it changes. It is nil for
	// one candidate that needs a build of its own.
	texts []map[site]string
}

// A batch is an order that has been built.
type batch struct {
	program  runnable  // nil if the build failed
	versions []version // those that compile, in the order of the candidates
	alone    bool
}

func (b batch) close() {
	if b.program != nil {
		b.program.Close()
	}
}

const (
	// Most patches are among the first few candidates, and a small batch is built sooner.
	firstBatch = 250
	laterBatch = 900
)

// laterOrders divides among builds the candidates that the first batch has left waiting,
// and the rest.
func (r *round) laterOrders(waiting, rest []edit.Candidate) iter.Seq[order] {
	return func(yield func(order) bool) {
		buildsLeft := r.buildsLeft()
		yieldWaiting := func(most int) bool {
			now := waiting[:min(len(waiting), buildsLeft, most)]
			waiting = waiting[len(now):]
			buildsLeft -= len(now)
			for _, single := range singleOrders(now) {
				if !yield(single) {
					return false
				}
			}
			return true
		}
		for chunk := range slices.Chunk(rest, laterBatch) {
			woven, others := wovenOrder(r.code, chunk)
			// A build of its own costs as much as a whole batch may, so most such candidates wait.
			if !yieldWaiting(r.code.Idioms.Switch.Builds/4) || !yield(woven) {
				return
			}
			waiting = append(waiting, others...)
		}
		yieldWaiting(buildsLeft)
	}
}

// wovenOrder returns the candidates that can be woven together, and the others.
func wovenOrder(c *edit.Code, candidates []edit.Candidate) (woven order, others []edit.Candidate) {
	woven.texts = []map[site]string{}
	for _, candidate := range candidates {
		if texts, ok := textsOf(c, candidate); ok {
			woven.candidates = append(woven.candidates, candidate)
			woven.texts = append(woven.texts, texts)
		} else {
			others = append(others, candidate)
		}
	}
	return woven, others
}

func singleOrders(candidates []edit.Candidate) []order {
	var orders []order
	for one := range slices.Chunk(candidates, 1) {
		orders = append(orders, order{candidates: one})
	}
	return orders
}

// fill builds an order. An error is not the fault of a candidate.
func (r *round) fill(ctx context.Context, o order) (batch, error) {
	if o.texts == nil {
		v, _, err := r.buildAlone(ctx, r.from.then(r.code, o.candidates[0]), r.mode)
		v.rule = o.candidates[0].Rule
		if v.program == nil {
			return batch{alone: true}, err
		}
		return batch{program: v.program, versions: []version{v}, alone: true}, nil
	}
	numbers := numbersByPlace(o.candidates)
	texts := map[int]map[site]string{}
	for i, number := range numbers {
		texts[number] = o.texts[i]
	}
	built, err := r.buildWoven(ctx, texts)
	b := batch{program: built}
	for i, candidate := range o.candidates {
		if built != nil && texts[numbers[i]] != nil {
			b.versions = append(b.versions, version{func() *repair { return r.from.then(r.code, candidate) }, candidate.Rule, built, numbers[i]})
		}
	}
	return b, err
}

// numbersByPlace numbers candidates from 1, so that those of one site are mostly in a row.
func numbersByPlace(candidates []edit.Candidate) []int {
	byPlace := make([]int, len(candidates))
	for i := range byPlace {
		byPlace[i] = i
	}
	slices.SortStableFunc(byPlace, func(i, j int) int {
		a, b := candidates[i].Changes[0], candidates[j].Changes[0]
		return cmp.Or(cmp.Compare(a.At.First, b.At.First), cmp.Compare(a.Place, b.Place), cmp.Compare(a.Edits[0].From, b.Edits[0].From))
	})
	numbers := make([]int, len(candidates))
	for position, i := range byPlace {
		numbers[i] = position + 1
	}
	return numbers
}

// maxRefusals is how often a batch is built again without what did not compile. A
// compiler may report errors of flow only when those of types are gone, and a script's
// reports one error at a time.
const maxRefusals = 25

// buildWoven deletes from texts the versions that do not compile. It returns no
// program if the compiler's complaints cannot be laid at their door, or time is up.
func (r *round) buildWoven(ctx context.Context, texts map[int]map[site]string) (runnable, error) {
	for range maxRefusals {
		options := map[site][]option{}
		for _, number := range slices.Sorted(maps.Keys(texts)) {
			for where, text := range texts[number] {
				options[where] = append(options[where], option{number, text})
			}
		}
		page := weave(r.code, options)
		built, refusal, err := r.build(ctx, page.text.String(), lang.Quick)
		if refusal == nil {
			return built, err
		}
		blamed := page.blamedFor(refusal.Lines)
		if len(blamed) == 0 || time.Now().After(r.Deadline) {
			break
		}
		for _, number := range blamed {
			delete(texts, number)
		}
	}
	return nil, nil
}

// blamedFor returns the versions that own some lines. A line that several share counts
// only if no line points at one alone, since one bad option spoils the whole choice.
func (p *page) blamedFor(lines []int) []int {
	var surely, perhaps []int
	for _, line := range lines {
		if line < 1 || line > len(p.blame) {
			continue
		}
		owners := p.blame[line-1]
		perhaps = append(perhaps, owners...)
		if len(owners) == 1 {
			surely = append(surely, owners[0])
		}
	}
	if len(surely) > 0 {
		return surely
	}
	return perhaps
}

// variant returns the number that chooses a version and gives it fuel for a game of so many seconds.
func variant(idioms *edit.Idioms, number int, seconds int64) int {
	const secondsToStart = 20
	fuel := idioms.Switch.FuelPerSecond * (min(seconds, 1<<30) + secondsToStart)
	return number*32 + min(bits.Len64(uint64(fuel)), 31)
}
