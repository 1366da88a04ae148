package class

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// A claim is some work, and the students on the roster whom it fits.
type claim struct {
	*student
	fits []int
}

// divideByRoster finds whose the work in an argument is. The argument's own name counts
// only if nothing in it fits anybody, since a class may be in a folder of any name.
func (r *reader) divideByRoster(top *entry) ([]*student, error) {
	fitsSomebody := func(c claim) bool { return len(c.fits) > 0 }
	var claims []claim
	if _, isSubmission := platformName(top.name); !isSubmission {
		claims = r.claimAll(top.children, nil)
	}
	for _, above := range []evidence{nil, r.roster.find(filepath.Base(filepath.Dir(top.label)))} {
		if slices.ContainsFunc(claims, fitsSomebody) {
			break
		}
		if wider := r.claimAll([]*entry{top}, above); len(claims) == 0 || slices.ContainsFunc(wider, fitsSomebody) {
			claims = wider
		}
	}
	var students []*student
	for _, c := range claims {
		if c.platform {
			if err := r.restoreNames(c.student); err != nil {
				return nil, err
			}
		}
		r.settle(c)
		students = append(students, c.student)
	}
	return students, nil
}

// settle gives work to the one student whom it fits, and otherwise to nobody.
func (r *reader) settle(c claim) {
	var names []string
	for _, i := range c.fits {
		names = append(names, r.roster.Students[i].Name)
	}
	where := cmp.Or(c.entries[0].label, c.entries[0].name)
	switch len(names) {
	case 0:
		c.doubt = msgRosterFitsNobody.With(where)
	case 1:
		c.name = names[0]
		c.traces = append(c.traces, c.name)
	default:
		c.doubt = msgRosterFitsSeveral.With(where, strings.Join(names, ", "))
	}
}

// claimAll sorts neighbouring entries by whose they are, given what their folders say.
func (r *reader) claimAll(entries []*entry, above evidence) []claim {
	var claims []claim
	submitters, others := bySubmitter(entries)
	for _, s := range submitters {
		claims = append(claims, claim{s, r.fitSubmitter(s, above)})
	}
	for _, e := range others {
		claims = append(claims, r.claimOne(e, above)...)
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(a.entries[0].label, b.entries[0].label) })
	return claims
}

// claimOne keeps a folder whole if all of it is one student's, so that its files may
// load each other.
func (r *reader) claimOne(e *entry, above evidence) []claim {
	found := above.with(r.roster.find(e.name))
	whole := claim{&student{entries: []*entry{e}}, found.best()}
	if r.isIncidental(e) && (len(found) == 0 || !e.opened && e.isOwnOutput()) {
		if e.depth > 0 && isStray(e, func() map[string]bool { return nil }) {
			r.class.PassedOver = append(r.class.PassedOver, e.label)
		}
		return nil
	}
	inside := r.claimAll(e.children, found)
	if slices.ContainsFunc(inside, func(c claim) bool { return c.platform || !slices.Equal(c.fits, whole.fits) }) {
		return inside
	}
	return []claim{whole}
}

// fitSubmitter keeps together what a platform says that one person handed in. The names
// of their files may tell namesakes apart, but cannot make the work somebody else's.
func (r *reader) fitSubmitter(s *student, above evidence) []int {
	found := above.with(r.roster.findSubmitter(s.submission))
	named := found.best()
	if len(named) == 1 && found[named[0]] == byID {
		return named
	}
	var read func(e *entry, name string)
	read = func(e *entry, name string) {
		found = found.with(r.roster.find(name))
		for _, child := range e.children {
			read(child, child.name)
		}
	}
	for _, e := range s.entries {
		handed, _ := platformName(e.name)
		read(e, handed.file)
	}
	fits := found.best()
	if !slices.ContainsFunc(fits, func(student int) bool { return slices.Contains(named, student) }) {
		fits = append(named, fits...)
	}
	return fits
}
