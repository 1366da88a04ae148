package patch

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/program"
)

// An order is moves that are to share a build.
type order struct {
	moves []move
	// texts holds what each move has at the sites that it changes. It is nil for one
	// move that needs a build of its own.
	texts []map[site]string
}

// A batch is an order that has been built.
type batch struct {
	program  *program.Program // nil if the build failed
	versions []version        // those that compile, in the order of the moves
}

// mostWoven is how many bytes of options a build may have. An option can be as long as
// the file, so without it a batch would grow with the source and the moves together.
const mostWoven = 300 << 10

// takeWoven takes the next of a lead's moves that can be woven together.
func (s *search) takeWoven(ctx context.Context, l *lead, most int) order {
	woven := order{texts: []map[site]string{}}
	size := 0
	for len(l.waiting) > 0 && len(woven.moves) < most && size < mostWoven && ctx.Err() == nil {
		m := l.waiting[0]
		l.waiting = l.waiting[1:]
		if !s.isWanted(l.repair, m) || s.guard.isNeeded && s.guard.doubt(l.textOf(m)) != "" {
			continue
		}
		texts, canBeWoven := textsOf(l.code, m.changes())
		if !canBeWoven {
			l.singles = append(l.singles, m)
			continue
		}
		woven.moves = append(woven.moves, m)
		woven.texts = append(woven.texts, texts)
		for _, text := range texts {
			size += len(text)
		}
	}
	return woven
}

// takeSingles takes the next of a lead's moves that need a build of their own.
func (s *search) takeSingles(l *lead, most int) []order {
	l.singles = slices.DeleteFunc(l.singles, func(m move) bool { return !s.isWanted(l.repair, m) })
	var orders []order
	for len(l.singles) > 0 && len(orders) < most && s.buildsLeft() > 0 {
		orders = append(orders, order{moves: []move{l.singles[0]}})
		l.singles = l.singles[1:]
		s.builds++
	}
	if s.buildsLeft() == 0 {
		l.singles = nil
	}
	return orders
}

// fill builds an order. An error is not the fault of a move. Any goroutine may call it.
func (s *search) fill(ctx context.Context, l *lead, o order) (batch, error) {
	if o.texts == nil {
		v, _, err := s.buildAlone(ctx, l.textOf(o.moves[0]), l.mode)
		if v.program == nil {
			return batch{}, err
		}
		v.move = o.moves[0]
		return batch{v.program, []version{v}}, nil
	}
	numbers := numbersByPlace(o.moves)
	texts := map[int]map[site]string{}
	for i, number := range numbers {
		texts[number] = o.texts[i]
	}
	built, err := s.buildWoven(ctx, l, texts)
	b := batch{program: built}
	for i, m := range o.moves {
		if built != nil && texts[numbers[i]] != nil {
			b.versions = append(b.versions, version{built, numbers[i], m})
		}
	}
	return b, err
}

// numbersByPlace numbers moves from 1, so that those of one site are mostly in a row.
func numbersByPlace(moves []move) []int {
	byPlace := make([]int, len(moves))
	for i := range byPlace {
		byPlace[i] = i
	}
	slices.SortStableFunc(byPlace, func(i, j int) int {
		a, b := moves[i][0].Changes[0], moves[j][0].Changes[0]
		return cmp.Or(cmp.Compare(a.At.First, b.At.First), cmp.Compare(a.Place, b.Place), cmp.Compare(a.Edits[0].From, b.Edits[0].From))
	})
	numbers := make([]int, len(moves))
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
// program if the compiler's complaints cannot be laid at their door.
func (s *search) buildWoven(ctx context.Context, l *lead, texts map[int]map[site]string) (*program.Program, error) {
	for range maxRefusals {
		options := map[site][]option{}
		for _, number := range slices.Sorted(maps.Keys(texts)) {
			for where, text := range texts[number] {
				options[where] = append(options[where], option{number, text})
			}
		}
		page := weave(l.code, options)
		built, refusal, err := s.compile(ctx, page.text.String(), lang.Quick)
		if refusal == nil {
			return built, err
		}
		blamed := page.blamedFor(refusal.Lines)
		if len(blamed) == 0 {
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
		perhaps = append(perhaps, p.ownersNear(line)...)
		if owners := p.blame[line-1]; len(owners) == 1 {
			surely = append(surely, owners[0])
		}
	}
	if len(surely) > 0 {
		return surely
	}
	return perhaps
}

// ownersNear returns the owners of a line, or else of the last one before it that has any.
// A choice can make the program's own line an error, as when it sets a final field.
func (p *page) ownersNear(line int) []int {
	for _, owners := range slices.Backward(p.blame[:line]) {
		if len(owners) > 0 {
			return owners
		}
	}
	return nil
}
