package scratch

import (
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// lock takes a lock that lasts until the file is closed, or fails at once.
func lock(file *os.File) error {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	return windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, new(windows.Overlapped))
}

func userID() string {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return os.Getenv("USERNAME")
	}
	return user.User.Sid.String()
}

// ownedByUser leaves the question to the marker's text. On Windows each user has
// a temporary folder of their own, and a file's owner is often a group.
func ownedByUser(fs.FileInfo) bool { return true }
