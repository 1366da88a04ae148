package verify

import (
	"crypto/sha256"
	"fmt"

	"github.com/baem-dev/baem/internal/source"
)

// fingerprint is the same for files that differ only in comments and spacing. It is
// empty for a file that has nothing else.
func fingerprint(file *source.File) string {
	if len(file.Tokens) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, token := range file.Tokens {
		hash.Write(fmt.Appendf(nil, "%q", token.Text))
	}
	// Where indentation makes the blocks, it is more than spacing.
	if file.Syntax.Blocks == source.Indentation {
		for statement := range file.All() {
			hash.Write(fmt.Appendln(nil, statement.First, statement.End))
		}
	}
	return string(hash.Sum(nil))
}

// findTwins fills in SameAs, from the files that count. A group's one file is no twin of itself.
func findTwins(students []Student) {
	sharers := map[string][]*Student{}
	for i, s := range students {
		if len(s.Results) > 0 && s.Results[0].fingerprint != "" {
			sharers[s.Results[0].fingerprint] = append(sharers[s.Results[0].fingerprint], &students[i])
		}
	}
	for _, group := range sharers {
		for _, s := range group {
			for _, other := range group {
				if other.Results[0].Name != s.Results[0].Name {
					s.SameAs = append(s.SameAs, other.Name)
				}
			}
		}
	}
}
