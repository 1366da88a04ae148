package files

import (
	"errors"
	"os"
)

// CheckRoom reports why a folder cannot take so many more bytes. It writes them, since
// the figure of free space knows nothing of quotas and limits on a file's size.
func CheckRoom(folder string, size int) error {
	file, err := os.CreateTemp(folder, "room")
	if err != nil {
		return CannotWrite.With(folder, err)
	}
	defer discard(file)
	_, err = file.Write(make([]byte, size))
	if err := errors.Join(err, file.Close()); err != nil {
		return CannotWrite.With(folder, err)
	}
	return nil
}
