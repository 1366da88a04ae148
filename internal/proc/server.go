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
	replies  *bufio.Reader
	stop     context.CancelFunc
	done     chan struct{}
}

// Serve starts a server under a memory limit.
func Serve(c Command, memory int64) (*Server, error) {
	stdin, requests, errIn := os.Pipe()
	replies, stdout, errOut := os.Pipe()
	stderr, errNull := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	closeAll := func() {
		for _, file := range []*os.File{stdin, stdout, stderr, requests, replies} {
			_ = file.Close()
		}
	}
	if err := errors.Join(errIn, errOut, errNull); err != nil {
		closeAll()
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	s := &Server{requests, bufio.NewReader(replies), stop, make(chan struct{})}
	go func() {
		defer close(s.done)
		defer closeAll()
		var l launcher
		defer l.close()
		// However the server ends, Ask finds the pipes closed.
		_, _ = l.run(ctx, c, streams{stdin, stdout, stderr}, Limits{Memory: memory})
	}()
	return s, nil
}

// Ask sends an empty line and returns the reply. The server is ended if the reply
// takes too long.
func (s *Server) Ask(ctx context.Context, patience time.Duration) (string, error) {
	defer time.AfterFunc(patience, s.stop).Stop()
	defer context.AfterFunc(ctx, s.stop)()
	if _, err := io.WriteString(s.requests, "\n"); err != nil {
		return "", err
	}
	return s.replies.ReadString('\n')
}

// Close ends the server and all that it started.
func (s *Server) Close() {
	s.stop()
	<-s.done
}
