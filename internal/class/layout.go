package class

import (
	"archive/zip"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/text"
)

// A member is a file or a folder in a zip.
type member struct {
	*zip.File
	folders []string // those that lead to it, and itself if it is one
	name    string   // "" for a folder
	climbs  bool     // its path has a "..", which was left out
}

// membersOf reads the names in a zip. Windows writes them in CP949, and some of its
// tools with backslashes. Of clutter only the folder that holds it is kept, which
// may be a student's.
func membersOf(files []*zip.File) []member {
	const mostFolders = 64 // a deeper file is moved up
	var members []member
	for _, file := range files {
		parts := strings.Split(strings.ReplaceAll(readable(text.Decode([]byte(file.Name))), `\`, "/"), "/")
		m := member{File: file, climbs: slices.Contains(parts, "..")}
		m.name = parts[len(parts)-1]
		m.folders = slices.DeleteFunc(parts[:min(len(parts)-1, mostFolders)], func(part string) bool {
			return part == "" || part == "." || part == ".."
		})
		clutter := slices.IndexFunc(m.folders, isClutter)
		if clutter >= 0 {
			m.folders = m.folders[:clutter]
		}
		if clutter >= 0 || isClutter(m.name) {
			m.name = ""
		}
		members = append(members, m)
	}
	return slices.CompactFunc(members, func(a, b member) bool {
		return a.name == "" && b.name == "" && slices.Equal(a.folders, b.folders)
	})
}

// A layout turns the flat list of a zip into a tree. No name of the zip's reaches
// the disk unchecked, and no two entries share a path there, even where the disk
// ignores case.
type layout struct {
	folders map[place]*entry
	names   map[*entry]*files.Names
}

type place struct {
	parent *entry
	name   string
}

// put returns the entry of a member, after making the folders above it.
func (l layout) put(parent *entry, m member) *entry {
	for _, name := range m.folders {
		at := place{parent, name}
		if l.folders[at] == nil {
			l.folders[at] = l.add(parent, name)
			l.folders[at].opened = true
		}
		parent = l.folders[at]
	}
	if m.name == "" {
		return parent
	}
	file := l.add(parent, m.name)
	if m.climbs {
		file.problem = msgClassClimbs
	}
	return file
}

func (l layout) add(parent *entry, name string) *entry {
	if l.names[parent] == nil {
		l.names[parent] = new(files.Names)
	}
	return parent.add(name, l.names[parent].Take(name))
}
