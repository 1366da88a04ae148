package proc

import "time"

const (
	// tick is how often a running program is measured.
	tick = 10 * time.Millisecond
	// slowTick is the pace between runs, and for a run with loose limits or none on
	// time, as a server's is. Many keepers wait at once, and each tick wakes one.
	slowTick = 10 * tick
	// maxStep is the most ticks of idle time that one poll can add. A longer gap
	// between polls means that we were held up ourselves, and saw nothing.
	maxStep = 5
	// maxBlindPolls is how many polls in a row may fail. One does as the program ends.
	maxBlindPolls = 50
	// maxStderr is the size at which stderr starts afresh. The judge ignores
	// stderr, so a program may write any amount.
	maxStderr = 32 << 20
)

// A gauge looks at a running program and all its children.
type gauge interface {
	// usage reports false if the system told nothing.
	usage() (Usage, bool)
	// busy reports whether a thread is running, or waits for a core or the disk.
	// It may cost more than usage.
	busy() bool
}

// A givenUp is why a run was stopped with no result. It is 0 if it was not.
type givenUp int

const (
	starved givenUp = iota + 1
	unmeasured
)

func (g givenUp) err() error {
	if g == unmeasured {
		return ErrUnmeasured
	}
	return ErrStarved
}

// A watch holds one run to its limits.
type watch struct {
	limits  Limits
	streams streams
	result  Result
	givenUp givenUp

	began      time.Time
	cpuBefore  time.Duration // what a server had used before this run
	lastPoll   time.Time
	wasQuiet   bool // it used little CPU before lastPoll
	wasAsleep  bool // at lastPoll
	blindPolls int  // in a row
}

func newWatch(limits Limits, s streams) *watch {
	now := time.Now()
	return &watch{limits: limits, streams: s, began: now, lastPoll: now}
}

// poll measures a running program, and reports whether it must be stopped.
func (w *watch) poll(g gauge, now time.Time) bool {
	if sizeOf(w.streams.stderr) > maxStderr {
		_ = empty(w.streams.stderr) // If that fails, the time limit still ends the flood.
	}
	used, measured := g.usage()
	if !measured {
		w.blindPolls++
		if w.blindPolls >= maxBlindPolls && w.result.Broke == "" {
			w.givenUp = unmeasured
		}
		return w.givenUp != 0
	}
	w.blindPolls = 0
	used.CPU -= w.cpuBefore

	// A stretch is idle only if the program slept at both its ends, so every doubt
	// is in the program's favour. The costly look at its threads is spared while it
	// plainly works, and when it may sleep for ever, as a server between requests may.
	elapsed := now.Sub(w.lastPoll)
	worked := max(0, used.CPU-w.result.CPU)
	quiet := worked < elapsed/2
	asleep := quiet && w.wasQuiet && w.limits.Idle > 0 && !g.busy()
	if asleep && w.wasAsleep {
		w.result.Idle += min(elapsed-worked, maxStep*w.limits.pace())
	}
	w.lastPoll = now
	w.wasQuiet = quiet
	w.wasAsleep = asleep

	w.record(used, now)
	if w.result.Broke == "" && exceeds(w.result.Wall, w.limits.backstop()) {
		w.givenUp = starved
	}
	return w.result.Broke != "" || w.givenUp != 0
}

// record takes in a measurement, and notes the first limit that is broken.
func (w *watch) record(used Usage, now time.Time) {
	r := &w.result
	r.CPU = max(r.CPU, used.CPU)
	r.Memory = max(r.Memory, used.Memory)
	r.Wall = now.Sub(w.began)
	if r.Broke != "" {
		return
	}
	switch {
	case used.processes > MaxProcesses:
		r.Broke = Processes
	case exceeds(r.Memory, w.limits.Memory):
		r.Broke = Memory
	case exceeds(sizeOf(w.streams.stdout), w.limits.Output):
		r.Broke = Output
	case exceeds(r.CPU, w.limits.CPU):
		r.Broke = CPU
	case exceeds(r.Idle, w.limits.Idle):
		r.Broke = Idle
	}
}

func exceeds[T ~int64](value, limit T) bool { return limit > 0 && value > limit }

func (l Limits) timed() bool { return l.CPU > 0 || l.Idle > 0 }

// pace is the time between two polls.
func (l Limits) pace() time.Duration {
	if l.Loose {
		return slowTick
	}
	return tick
}

// backstop is the time by the clock after which a run is given up as starved. A
// program that gets a fiftieth of a core reaches its own limits first.
func (l Limits) backstop() time.Duration {
	const longest = 1000 * time.Hour // keeps the product from overflowing
	if !l.timed() {
		return 0
	}
	return time.Minute + 50*(min(l.CPU, longest)+min(l.Idle, longest))
}
