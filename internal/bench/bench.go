// Package bench times algorithms and programs. Answers are checked first, samples
// are interleaved so that noise falls on all alike, and a difference is claimed
// only when a test finds it.
package bench

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// A Bench says how to measure.
type Bench struct {
	Samples  int // 0 takes up to ten, as time allows
	Scaling  bool
	Progress func(stage msg.Message, done, total int)
}

// A Sample is the mean cost of a case in one timing. Times are in seconds.
type Sample struct {
	Wall, CPU float64
	Memory    float64 // peak bytes
	Startup   float64 // the wall time of a case that ends at once
	Runs      int
}

// A Dropout is a contender that was not timed, or not to the end.
type Dropout struct {
	Name    string
	Verdict judge.Verdict // "" if it is not at fault
	Why     msg.Message
}

func (d *Dropout) Error() string { return d.Why.Error() }

// Results are the tables of a run.
type Results struct {
	Programs bool // whole processes were timed
	Scaling  bool
	Tables   []Table
	Dropouts []Dropout
}

// A contender gets ready for some cases, and returns the way to time them once.
// Either step may fail with a [*Dropout].
type contender struct {
	name    string
	prepare func(context.Context, []sim.Case) (timer, error)
	costs   []float64 // in each table so far

	// For the table at hand.
	time    timer
	samples []Sample
	dropped *Dropout
}

type timer func(context.Context) (Sample, error)

const (
	usualSamples = 10
	// leastSamples is the fewest that give a median a 95% interval.
	leastSamples = 6
	tableBudget  = 4 * time.Second
	tooSlow      = 1.0 // seconds for one case
)

func (b Bench) run(ctx context.Context, results Results, field []*contender, workloads []Workload) (Results, error) {
	results.Scaling = b.Scaling
	for _, w := range workloads {
		field = slices.DeleteFunc(field, func(c *contender) bool {
			slow := b.Scaling && c.nextCost() > tooSlow
			if slow {
				results.Dropouts = append(results.Dropouts, Dropout{Name: c.name, Why: msgBenchTooSlow.With(w.Name)})
			}
			return slow
		})
		if len(field) == 0 {
			break
		}
		cases := w.cases()
		if err := b.sample(ctx, w.Name, field, cases); err != nil {
			return results, err
		}
		table := Table{Workload: w.Name, Scale: w.Scale, Cases: len(cases)}
		var staying []*contender
		for _, c := range field {
			if d := c.dropped; d != nil {
				results.Dropouts = append(results.Dropouts, Dropout{c.name, d.Verdict, msgBenchOn.With(w.Name, d.Why)})
				continue
			}
			row := newRow(c.name, c.samples)
			table.Rows = append(table.Rows, row)
			c.costs = append(c.costs, row.Wall.Median)
			staying = append(staying, c)
		}
		field = staying
		if len(field) > 0 {
			results.Tables = append(results.Tables, table.ranked())
		}
	}
	return results, nil
}

// nextCost supposes that the cost grows as it last did.
func (c *contender) nextCost() float64 {
	n := len(c.costs)
	if n < 2 {
		return 0
	}
	return c.costs[n-1] * max(c.costs[n-1]/c.costs[n-2], 1)
}

func (b Bench) sample(ctx context.Context, name string, field []*contender, cases []sim.Case) error {
	rounds := cmp.Or(b.Samples, usualSamples)
	began := time.Now()
	for round := range rounds + 1 {
		if b.Samples == 0 && round > leastSamples && time.Since(began) > tableBudget {
			break
		}
		for turn := range field {
			b.Progress(msgStageBench.With(name), round*len(field)+turn, (rounds+1)*len(field))
			// Each round starts with another contender.
			c := field[(turn+round)%len(field)]
			if c.dropped != nil {
				continue
			}
			err := c.play(ctx, round, cases)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if d, ok := errors.AsType[*Dropout](err); ok {
				c.dropped = d
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}

// play takes a sample, except in round 0, which checks the answers and is the warm-up.
func (c *contender) play(ctx context.Context, round int, cases []sim.Case) (err error) {
	if round == 0 {
		c.samples = nil
		c.time, err = c.prepare(ctx, cases)
		return err
	}
	sample, err := c.time(ctx)
	c.samples = append(c.samples, sample)
	return err
}
