package proc

import (
	"errors"
	"testing"
	"time"
)

// A fakeProgram gets a share of a core, and either wants more or sleeps.
type fakeProgram struct {
	share      float64
	runnable   bool
	unmeasured bool
	cpu        time.Duration
}

func (p *fakeProgram) usage() (Usage, bool) { return Usage{CPU: p.cpu}, !p.unmeasured }
func (p *fakeProgram) busy() bool           { return p.runnable }

// watchToEnd polls at steps of a made-up clock until the program is stopped.
func watchToEnd(p fakeProgram, limits Limits, step time.Duration) *watch {
	w := newWatch(limits, streams{})
	for now := w.began.Add(step); ; now = now.Add(step) {
		p.cpu += time.Duration(p.share * float64(step))
		mustStop := w.poll(&p, now)
		if mustStop {
			return w
		}
	}
}

func TestWhichTimeLimitIsBroken(t *testing.T) {
	limits := Limits{CPU: time.Second, Idle: 3 * time.Second}
	for name, test := range map[string]struct {
		program fakeProgram
		broke   Limit
		seconds time.Duration
	}{
		"spins alone":          {fakeProgram{share: 1, runnable: true}, CPU, 1},
		"spins among twenty":   {fakeProgram{share: 0.05, runnable: true}, CPU, 20},
		"spins, state unknown": {fakeProgram{share: 1}, CPU, 1},
		"sleeps":               {fakeProgram{}, Idle, 3},
		"mostly sleeps":        {fakeProgram{share: 0.01}, Idle, 3},
	} {
		w := watchToEnd(test.program, limits, tick)
		if w.givenUp != 0 || w.result.Broke != test.broke || w.result.Wall.Truncate(time.Second) != test.seconds*time.Second {
			t.Errorf("%s: %+v, want %q after %d s", name, w.result, test.broke, test.seconds)
		}
		if test.broke == CPU && w.result.Idle != 0 {
			t.Errorf("%s: idle for %v", name, w.result.Idle)
		}
	}
}

func TestAProgramThatNeverGetsACoreHasNoVerdict(t *testing.T) {
	w := watchToEnd(fakeProgram{runnable: true}, Limits{CPU: 20 * time.Millisecond, Idle: 60 * time.Millisecond}, tick)
	if w.givenUp != starved || w.result.Broke != "" || w.result.Wall < time.Minute {
		t.Errorf("given up %v, %+v", w.givenUp, w.result)
	}
}

func TestAProgramThatCannotBeMeasuredHasNoVerdict(t *testing.T) {
	w := watchToEnd(fakeProgram{share: 1, unmeasured: true}, Limits{CPU: time.Second, Idle: 3 * tick}, tick)
	if !errors.Is(w.givenUp.err(), ErrUnmeasured) || w.result.Broke != "" {
		t.Errorf("given up %v, %+v", w.givenUp, w.result)
	}
}

func TestLooseLimitsAreKeptToo(t *testing.T) {
	limits := Limits{Idle: time.Minute, Loose: true}
	w := watchToEnd(fakeProgram{}, limits, limits.pace())
	if w.result.Broke != Idle || w.result.Wall.Truncate(time.Second) != time.Minute {
		t.Errorf("%+v", w.result)
	}
}

func TestTimeThatWeDidNotSeeIsNotIdle(t *testing.T) {
	w := watchToEnd(fakeProgram{}, Limits{Idle: 4 * maxStep * tick}, time.Second)
	if w.result.Wall < 5*time.Second {
		t.Errorf("stopped after %v, on too few looks", w.result.Wall)
	}
}

func TestOtherSystemsReports(t *testing.T) {
	want := Usage{CPU: 62*time.Second + 500*time.Millisecond, Memory: 3 << 20, processes: 2}
	got, busy := parsePS("Ss   1024   0:00.25\nR+   2048   1:02.25\n\n")
	if got != want || !busy {
		t.Errorf("ps gives %+v and busy %v, want %+v", got, busy, want)
	}
	if _, busy := parsePS("S 1024 0:00.25\nT 1024 0:00.25\n"); busy {
		t.Error("processes that sleep or are stopped count as busy")
	}
	const ready, waiting, delayExecution = 1, 5, 4
	if !threadIsBusy(ready, delayExecution) || threadIsBusy(waiting, delayExecution) {
		t.Error("the states of Windows threads are misread")
	}
	if exceptionName(0xC0000005) != "SIGSEGV" || exceptionName(0xC00000FD) != StackOverflow || exceptionName(1) != "" {
		t.Error("Windows exceptions are misnamed")
	}
	assertion := []byte("Assertion failed: n > 0, file sol.c, line 4")
	if !aborted(Result{Exit: 3, Stderr: assertion}) || aborted(Result{Exit: 3}) || aborted(Result{Exit: 1, Stderr: assertion}) {
		t.Error("abort() on Windows is not told from other exits")
	}
}
