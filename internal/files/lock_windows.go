package files

import (
	"errors"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// tryLock opens a file that nobody else may, and that goes when it is closed.
func tryLock(folder string) (held *os.File, busy bool) {
	path := filepath.Join(folder, ".baem-lock")
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, false
	}
	handle, err := windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_ALWAYS, windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
	if err != nil {
		// Access is denied for the moment in which the file goes. The caller has checked the folder.
		return nil, errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
	}
	return os.NewFile(uintptr(handle), path), false
}
