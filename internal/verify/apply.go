package verify

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"strconv"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/program"
)

// Apply writes the patch of a result to its file, and returns the path at which the
// original is kept. A file that is no longer what was judged stays as it is.
func (r Result) Apply() (kept string, err error) {
	err = files.Write(r.Path, func(w io.Writer) error {
		// All this waits until the file is known to be writable, and as late as it can.
		now, err := files.Read(r.Path, program.MaxSource)
		if err != nil || !bytes.Equal(now, r.Content) {
			return msgApplyChanged.With(r.Path)
		}
		kept, err = keepOriginal(r.Path, r.Content)
		if err != nil {
			return err
		}
		_, err = w.Write(r.Patching.Patch.Content)
		return err
	})
	return kept, err
}

// keepOriginal takes the first free name of sol.py.orig, sol.py.2.orig and so on. With
// that ending, the copy is not taken for a solution.
func keepOriginal(path string, content []byte) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	kept := path + ".orig"
	for number := 2; ; number++ {
		file, err := os.OpenFile(kept, os.O_WRONLY|os.O_CREATE|os.O_EXCL, info.Mode().Perm())
		if errors.Is(err, fs.ErrExist) {
			kept = path + "." + strconv.Itoa(number) + ".orig"
			continue
		}
		if err != nil {
			return "", files.CannotWrite.With(kept, err)
		}
		_, err = file.Write(content)
		err = cmp.Or(err, file.Sync(), file.Close())
		if err != nil {
			_ = os.Remove(kept) // Half an original would mislead.
			return "", files.CannotWrite.With(kept, err)
		}
		return kept, nil
	}
}
