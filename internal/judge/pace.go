package judge

import (
	"sync"
	"time"

	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/proc"
	"github.com/baem-dev/baem/pkg/sim"
)

const (
	// shortGame is a number of seconds that no program that ends needs long for.
	shortGame = 200
	// farLonger is how many times its usual time a program may take before it is
	// taken to hang.
	farLonger = 5
	// leastPatience keeps the clock's coarseness from looking like a hang.
	leastPatience = 100 * time.Millisecond
)

// A pace is how long a program needs when it ends.
type pace struct {
	mutex       sync.Mutex
	longestGame int64 // of those that ended; 0 if none has
	inShortGame cost
	inAnyGame   cost
}

// A cost is the most time that some runs took.
type cost struct{ cpu, idle time.Duration }

func (c *cost) include(used proc.Usage) {
	c.cpu = max(c.cpu, used.CPU)
	c.idle = max(c.idle, used.Idle)
}

func (p *pace) learn(a Attempt) {
	if a.HitLimit() {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.inAnyGame.include(a.Run.Usage)
	if a.Test.Answer <= shortGame {
		p.inShortGame.include(a.Run.Usage)
	}
	// A wrong program may have left the game early, and so shows nothing about its length.
	played := int64(1)
	if a.Verdict == Accepted {
		played = a.Test.Answer
	}
	p.longestGame = max(p.longestGame, played)
}

// shorten returns limits that only a hang, or a run far slower than any so far, will break.
func (p *pace) shorten(full proc.Limits, t oracle.Test) proc.Limits {
	if !t.Case.InContest() {
		return full
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	usual := p.inAnyGame
	if t.Answer <= shortGame {
		usual = p.inShortGame
	}
	least := leastPatience
	if p.longestGame == 0 {
		least = max(least, full.CPU/10)
	}
	// A program that is fast enough for the longest game needs no more than this
	// share of its limit for the seconds that it has not yet been seen to play.
	unseen := max(t.Answer-p.longestGame, 0)
	share := time.Duration(unseen) * (2 * full.CPU / sim.ContestMaxSecond)

	short := full
	short.CPU = min(full.CPU, max(least, farLonger*usual.cpu)+share)
	short.Idle = min(full.Idle, max(short.CPU, farLonger*usual.idle))
	return short
}

// HasEnded reports whether any run so far has kept within its limits.
func (j *Judge) HasEnded() bool {
	j.pace.mutex.Lock()
	defer j.pace.mutex.Unlock()
	return j.pace.longestGame > 0
}
