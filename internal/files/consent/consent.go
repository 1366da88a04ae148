// Package consent remembers what the user answered about a folder's settings file.
package consent

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/baem-dev/baem/internal/files"
)

// An Answer says whether a file may run its commands, and write outside its folder.
type Answer string

// The answers.
const (
	Unasked Answer = ""
	Yes     Answer = "yes"
	No      Answer = "no"
)

// A Record is the place of one answer.
type Record struct {
	Path string
	err  error // why there is no such place
}

// For returns the record of a file's present content. The file's place counts too,
// since a command such as ./build.sh is another command in another folder.
func For(path string, content []byte) Record {
	home, err := os.UserConfigDir()
	if err != nil {
		return Record{err: err}
	}
	place := files.Resolve(filepath.Dir(path))
	hash := sha256.Sum256(append([]byte(place+"\x00"), content...))
	return Record{Path: filepath.Join(home, "baem", "answers", fmt.Sprintf("%x", hash[:16]))}
}

// Recall returns the answer that was given, or [Unasked].
func (r Record) Recall() Answer {
	content, _ := os.ReadFile(r.Path)
	return Parse(string(content))
}

// Remember keeps an answer, if it is one.
func (r Record) Remember(answer Answer) error {
	if answer == Unasked || r.err != nil {
		return r.err
	}
	return files.WriteText(r.Path, string(answer)+"\n")
}

// Parse reads what a person typed. Only a clear yes or no is an answer.
func Parse(typed string) Answer {
	switch strings.ToLower(strings.TrimSpace(typed)) {
	// ㅛ and ㅜ are the keys y and n, when the keyboard is set to Korean.
	case "y", "yes", "예", "네", "ㅛ":
		return Yes
	case "n", "no", "아니요", "아니오", "ㅜ":
		return No
	}
	return Unasked
}
