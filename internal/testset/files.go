package testset

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
)

// hashes are the SHA-256 of files, by their slash-separated names.
type hashes map[string]string

func hashOf(content files.Fill) (string, error) {
	hash := sha256.New()
	err := content(hash)
	return hex.EncodeToString(hash.Sum(nil)), err
}

// A pass goes once over the files of a set: distinct cases, with confirmed answers.
// Files are made as they are written, since a set may be larger than memory.
type pass struct {
	set      *Set
	layout   format.Layout
	progress func(done int)
	tooLarge int // cases that the references could not confirm
	beyond   Beyond
}

func (p *pass) hashes(ctx context.Context) (hashes, error) {
	all := hashes{}
	err := p.files(ctx, func(name string, content files.Fill) (err error) {
		all[name], err = hashOf(content)
		return err
	})
	return all, err
}

func (p *pass) files(ctx context.Context, visit func(name string, content files.Fill) error) error {
	if p.layout == format.CPH {
		name, _ := p.layout.Paths(0, "", false)
		return visit(name, func(out io.Writer) error { return p.writeArray(ctx, out) })
	}
	return p.tests(ctx, func(i int, c gen.Case, t oracle.Test) error {
		input, answer := p.layout.Paths(i+1, p.set.name(i, c), c.Shape == gen.Sample)
		// The answer goes first: tools look for inputs.
		if err := visit(answer, files.Text(fmt.Sprintln(t.Answer))); err != nil {
			return err
		}
		return visit(input, files.Text(string(t.Input)))
	})
}

func (p *pass) writeArray(ctx context.Context, out io.Writer) error {
	separator := "[\n"
	err := p.tests(ctx, func(_ int, _ gen.Case, t oracle.Test) error {
		item, err := json.Marshal(map[string]string{"input": string(t.Input), "output": fmt.Sprintln(t.Answer)})
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(out, "%s  %s", separator, item)
		separator = ",\n"
		return err
	})
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, "\n]\n")
	return err
}

// maxRepeats is how many known cases in a row show that there are no more.
const maxRepeats = 2_000

func (p *pass) tests(ctx context.Context, visit func(int, gen.Case, oracle.Test) error) error {
	seen := map[[sha256.Size]byte]bool{}
	repeats := 0
	for c, err := range p.set.cases(ctx) {
		if err != nil {
			return err
		}
		t, err := oracle.Confirm(c.Case)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		hash := sha256.Sum256(t.Input)
		if seen[hash] {
			repeats++
			if repeats > maxRepeats {
				return msgGenerateTooFew.Refuse(len(seen)-len(p.set.own), p.set.Count)
			}
			continue
		}
		if err := visit(len(seen), c, t); err != nil {
			return err
		}
		seen[hash] = true
		repeats = 0
		if len(t.References) == 0 {
			p.tooLarge++
		}
		p.beyond.add(c)
		p.progress(len(seen))
		if len(seen) == p.set.Total {
			break
		}
	}
	return nil
}
