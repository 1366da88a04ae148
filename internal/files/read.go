package files

import (
	"errors"
	"io"
	"os"
	"syscall"
)

// Why a file is not read, or not to its end.
var (
	ErrTooLarge error = syscall.EFBIG
	ErrSpecial        = errors.New("not a regular file")
)

// Read is [ReadAll] for a regular file. Anything else is refused unopened, since
// opening a pipe would wait for ever.
func Read(path string, limit int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, syscall.EISDIR
	case !info.Mode().IsRegular():
		return nil, ErrSpecial
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(file, limit)
}

// ReadAll reads up to limit bytes. If there are more, it returns those with [ErrTooLarge].
func ReadAll(r io.Reader, limit int64) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, limit+1))
	if int64(len(content)) > limit {
		return content[:limit], ErrTooLarge
	}
	return content, err
}

// IsFolder reports whether path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
