//go:build unix

package scratch

import (
	"io/fs"
	"os"
	"strconv"
	"syscall"
)

// lock takes a lock that lasts until the file is closed, or fails at once.
func lock(file *os.File) error {
	return syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
}

func userID() string { return strconv.Itoa(os.Geteuid()) }

func ownedByUser(info fs.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && int(stat.Uid) == os.Geteuid()
}
