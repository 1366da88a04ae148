package cmd

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// interrupts end baem at once, even in the middle of a read, until a command has
// processes or files to see to. From then on the first one cancels its context.
type interrupts struct {
	// listen takes two threads, so a solve that is over at once never calls it.
	listen   func()
	graceful atomic.Bool
}

func (a *app) watchInterrupts() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	a.interrupts = &interrupts{listen: sync.OnceFunc(func() {
		signals := make(chan os.Signal, 2)
		signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
		go func() {
			if <-signals; a.interrupts.graceful.Load() {
				cancel()
				// One stop often arrives twice, by process and by group. A later one insists.
				for first := time.Now(); time.Since(first) < time.Second; {
					<-signals
				}
			}
			os.Exit(exitInterrupted)
		}()
	})}
	return ctx
}

// willCleanUp promises that the command heeds its context from now on.
func (a *app) willCleanUp() {
	a.interrupts.graceful.Store(true)
	a.interrupts.listen()
}
