package proc

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// The names of a Box's streams in its folder.
const (
	InputFile  = "input.txt"
	OutputFile = "output.txt"
	ErrorFile  = "stderr.txt"
)

const keptStderr = 16 << 10

// A Box runs programs one after another. Their streams are files, so nothing
// blocks when a program ignores its input or a grandchild keeps stdout open.
type Box struct {
	// KeepStart keeps the start of a long stderr, and not its end.
	KeepStart bool

	streams  streams
	written  [3]bool
	launcher launcher
}

// NewBox creates the streams in a folder.
func NewBox(dir string) (*Box, error) {
	b := &Box{}
	for i, name := range []string{InputFile, OutputFile, ErrorFile} {
		file, err := os.OpenFile(filepath.Join(dir, name), os.O_RDWR|os.O_CREATE, 0o600)
		if err != nil {
			b.Close()
			return nil, err
		}
		b.streams[i] = file
	}
	return b, nil
}

// Run runs a command on an input. An error is our fault or the context's, and
// never the program's.
func (b *Box) Run(ctx context.Context, c Command, input []byte, limits Limits) (Result, error) {
	if err := b.Load(input); err != nil {
		return Result{}, err
	}
	result, err := b.launcher.run(ctx, c, b.streams, limits)
	if err != nil {
		return Result{}, err
	}
	return result, b.Collect(&result, limits)
}

// Load makes the streams ready for a run.
func (b *Box) Load(input []byte) error {
	stdin := b.streams[0]
	_, err := stdin.WriteAt(input, 0)
	_, rewound := stdin.Seek(0, io.SeekStart)
	err = errors.Join(err, rewound, stdin.Truncate(int64(len(input))))
	for i := 1; i < len(b.streams); i++ {
		if b.written[i] {
			err = errors.Join(err, empty(b.streams[i]))
		}
		b.written[i] = true
	}
	return err
}

// Collect reads what a run wrote.
func (b *Box) Collect(r *Result, limits Limits) (err error) {
	stdout, stderr := sizeOf(b.streams[1]), sizeOf(b.streams[2])
	b.written[2] = stderr > 0
	if limits.Output > 0 && stdout > limits.Output {
		stdout = keptStderr
	}
	if b.KeepStart {
		stderr = min(stderr, keptStderr)
	}
	if r.Stdout, err = readPart(b.streams[1], 0, stdout); err == nil {
		r.Stderr, err = readPart(b.streams[2], max(0, stderr-keptStderr), stderr)
	}
	return err
}

func readPart(file *os.File, from, to int64) ([]byte, error) {
	part := make([]byte, to-from)
	_, err := file.ReadAt(part, from)
	return part, err
}

// Close ends whatever is left of the runs.
func (b *Box) Close() {
	b.launcher.close()
	for _, file := range b.streams {
		_ = file.Close()
	}
}
