package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Claims are the files that one command reads and writes. They may be declared in
// any order: the call that would put an output on an input, or on another output,
// is refused, whatever links or spellings lead there. Empty paths are ignored.
type Claims struct {
	Allow func(path string) error // if set, may refuse any path that is to be written
	Moved func(from, to string)   // if set, hears of each file that was moved aside

	inputs, outputs []claim
	folders         []string
	asides          map[string]string // by the folder that each lies in
}

// Permit returns the refusal of a path by Allow, if any.
func (c *Claims) Permit(path string) error {
	if c.Allow == nil {
		return nil
	}
	return c.Allow(path)
}

type claim struct {
	name   string
	info   fs.FileInfo // nil if the file does not exist yet
	target string      // of an output
}

// Input declares files that the command reads. One that is missing is left for
// its reader to report.
func (c *Claims) Input(paths ...string) error {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			continue
		}
		if err := c.addInput(claim{name: path, info: info}); err != nil {
			return err
		}
	}
	return nil
}

// OpenInput is [Claims.Input] for a file that is open, such as stdin.
func (c *Claims) OpenInput(name string, file *os.File) error {
	info, _ := file.Stat()
	return c.addInput(claim{name: name, info: info})
}

// Output declares files that the command will write, and refuses one that cannot
// be written. Its folder must exist, unless it lies in one given to [Claims.Folder].
func (c *Claims) Output(paths ...string) error {
	for _, path := range paths {
		if path == "" {
			continue
		}
		if err := c.Permit(path); err != nil {
			return err
		}
		info, _ := os.Stat(path)
		if err := c.addOutput(claim{name: path, info: info, target: Resolve(path)}); err != nil {
			return err
		}
		makeFolders := slices.ContainsFunc(c.folders, func(folder string) bool { return Inside(folder, path) })
		if err := check(path, makeFolders); err != nil {
			return err
		}
	}
	return nil
}

// OpenOutput is [Claims.Output] for a file that is open, such as stdout.
func (c *Claims) OpenOutput(name string, file *os.File) error {
	info, _ := file.Stat()
	return c.addOutput(claim{name: name, info: info})
}

// Folder declares folders that the command will fill, and creates nothing. Each
// file in them is still given to [Claims.Output], as soon as its name is known.
func (c *Claims) Folder(paths ...string) error {
	for _, path := range paths {
		if path == "" {
			continue
		}
		for _, output := range c.outputs {
			if output.target != "" && Inside(output.target, path) {
				return msgFileTwice.Refuse(path, output.name)
			}
		}
		if err := c.Permit(path); err != nil {
			return err
		}
		if err := checkFolder(path); err != nil {
			return err
		}
		c.folders = append(c.folders, path)
	}
	return nil
}

func (c *Claims) addInput(input claim) error {
	if i := slices.IndexFunc(c.outputs, input.sameFile); i >= 0 {
		return msgFileOnInput.Refuse(c.outputs[i].name, input.name)
	}
	c.inputs = append(c.inputs, input)
	return nil
}

func (c *Claims) addOutput(output claim) error {
	if i := slices.IndexFunc(c.inputs, output.sameFile); i >= 0 {
		return msgFileOnInput.Refuse(output.name, c.inputs[i].name)
	}
	if i := slices.IndexFunc(c.outputs, output.sameFile); i >= 0 {
		return msgFileTwice.Refuse(output.name, c.outputs[i].name)
	}
	for _, folder := range c.folders {
		if output.target != "" && Inside(output.target, folder) {
			return msgFileTwice.Refuse(output.name, folder)
		}
	}
	c.outputs = append(c.outputs, output)
	return nil
}

func (c claim) sameFile(other claim) bool {
	switch {
	case c.info != nil && other.info != nil:
		// A terminal or a pipe has nothing to lose.
		return c.info.Mode().IsRegular() && os.SameFile(c.info, other.info)
	case c.target == "" || !strings.EqualFold(c.target, other.target):
		return false
	}
	return c.target == other.target || ignoresCase(nearestExisting(filepath.Dir(c.target)))
}

// ignoresCase asks the file system, since that differs from one disk to the next.
func ignoresCase(folder string) bool {
	draft, err := createIn(folder)
	if err != nil {
		return false
	}
	defer discard(draft)
	_, err = os.Stat(filepath.Join(folder, strings.ToUpper(filepath.Base(draft.Name()))))
	return err == nil
}
