package class

import (
	"archive/zip"
	"fmt"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
)

// A member is a file or a folder in a zip.
type member struct {
	*zip.File
	folders []string // those that lead to it, and itself if it is one
	name    string   // "" for a folder
	climbs  bool     // its path has a "..", which was left out
}

// membersOf reads the paths in a zip, which some tools on Windows write with backslashes.
// Of clutter only the folder that holds it is kept, which may be a student's. A file that
// is in the zip twice, with the same content, is kept once.
func membersOf(files []*zip.File) []member {
	const mostFolders = 64 // a deeper file is moved up
	var members []member
	type content struct {
		path     string
		checksum uint32
	}
	seen := map[content]bool{}
	for i, path := range namesOf(files) {
		file := files[i]
		if seen[content{path, file.CRC32}] {
			continue
		}
		seen[content{path, file.CRC32}] = true
		parts := strings.Split(strings.ReplaceAll(readable(path), `\`, "/"), "/")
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
	copies  map[place]int // of each file; results tell them apart by a number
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
	at := place{parent, m.name}
	l.copies[at]++
	if l.copies[at] > 1 {
		file.label = fmt.Sprintf("%s (%d)", file.label, l.copies[at])
	}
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
