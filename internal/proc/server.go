package proc

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"time"
)

// A Server is a program that stays alive, and answers each line with a line.
type Server struct {
	requests *os.File
	replies  *os.File
	lines    *bufio.Reader // of replies
	gauge    gauge
	stop     context.CancelFunc
	done     chan struct{}
}

// Serve starts a server under a memory limit.
func Serve(c Command, memory int64) (*Server, error) {
	stdin, requests, errIn := os.Pipe()
	replies, stdout, errOut := os.Pipe()
	stderr, errNull := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	theirs := streams{stdin, stdout, stderr}
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{requests: requests, replies: replies, lines: bufio.NewReader(replies), stop: stop, done: make(chan struct{})}

	err := errors.Join(errIn, errOut, errNull)
	started := make(chan gauge)
	go func() {
		defer close(s.done)
		defer theirs.close() // However the server ends, Exchange finds the pipes closed.
		if err != nil {
			return
		}
		var l launcher
		defer l.close()
		_, err = l.run(ctx, c, theirs, Limits{Memory: memory}, started)
	}()
	select {
	case s.gauge = <-started:
		return s, nil
	case <-s.done:
		s.Close()
		return nil, err
	}
}

// A Reply is a server's line, or else the limit that it broke before it had one.
type Reply struct {
	Line string
	// The server is first measured after a tick, so a quick reply has only a Wall,
	// and CPU is a little too low. Memory is that of the whole server.
	Usage
	Broke Limit
}

// Exchange sends a line and waits for the reply. Meanwhile it holds the server to
// the limits, as Box.Run would a program. The box, which may be nil, is the one
// whose files the server writes. After an error or a broken limit the server has
// ended.
func (s *Server) Exchange(ctx context.Context, line string, box *Box, limits Limits) (Reply, error) {
	var files streams
	if box != nil {
		files = box.streams
	}
	w := newWatch(limits, files)
	defer context.AfterFunc(ctx, s.stop)()
	if _, err := io.WriteString(s.requests, line+"\n"); err != nil {
		return Reply{}, err
	}
	answer, err := s.readWatched(w)
	if err == nil && w.result.Broke == Idle {
		// The server slept because it had replied, and we were slow to read.
		w.result.Broke = ""
		w.result.Idle = 0
	}
	w.record(Usage{}, time.Now())
	reply := Reply{Usage: w.result.Usage, Broke: w.result.Broke}
	switch {
	case ctx.Err() != nil:
		return Reply{}, ctx.Err()
	case w.givenUp != 0:
		return Reply{}, w.givenUp.err()
	case reply.Broke != "":
		s.stop()
		<-s.done
		return reply, nil
	}
	reply.Line = answer
	return reply, err
}

// readWatched reads a line. Most come within a tick, and pay for no measurement.
func (s *Server) readWatched(w *watch) (string, error) {
	answered := make(chan struct{})
	watched := make(chan struct{})
	watcher := time.AfterFunc(tick, func() {
		defer close(watched)
		s.watchUntil(answered, w)
	})
	line, err := s.lines.ReadString('\n')
	close(answered)
	if !watcher.Stop() {
		<-watched
	}
	return line, err
}

func (s *Server) watchUntil(answered <-chan struct{}, w *watch) {
	before, _ := s.gauge.usage() // If it cannot be measured, the polls find that too.
	w.cpuBefore = before.CPU
	ticker := time.NewTicker(w.limits.pace())
	defer ticker.Stop()
	for !w.poll(s.gauge, time.Now()) {
		select {
		case <-answered:
			return
		case <-ticker.C:
		}
	}
	s.stop()
}

// Close ends the server and all that it started.
func (s *Server) Close() {
	s.stop()
	<-s.done
	_ = s.requests.Close()
	_ = s.replies.Close()
}
