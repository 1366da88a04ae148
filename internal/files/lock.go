package files

import (
	"context"
	"os"
	"time"
)

// LockFolder creates a folder, and keeps other runs of baem waiting at this call until
// unlock is called or the process ends. It calls waiting once if it has to wait itself.
func LockFolder(ctx context.Context, folder string, waiting func()) (unlock func(), err error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, CannotWrite.With(folder, err)
	}
	for first := true; ; first = false {
		// A disk that has no locks is written without one.
		if held, busy := tryLock(folder); !busy {
			return func() { _ = held.Close() }, nil
		}
		if first {
			waiting()
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(20 * time.Millisecond):
		}
	}
}
