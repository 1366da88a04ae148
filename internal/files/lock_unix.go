//go:build unix

package files

import (
	"errors"
	"os"
	"syscall"
)

// tryLock locks the folder itself, and so leaves nothing in it.
func tryLock(folder string) (held *os.File, busy bool) {
	held, err := os.Open(folder)
	if err != nil {
		return nil, false
	}
	err = syscall.Flock(int(held.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		_ = held.Close()
		return nil, true
	}
	return held, false
}
