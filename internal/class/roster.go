package class

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/text"
)

// A Roster is the teacher's list of the students.
type Roster struct {
	Columns  []string
	Students []Enrolled
	keys     map[string]evidence // what each spelling of an id, an address or a name points to
	logins   map[string]evidence // the same for the part of an address before its @
}

// An Enrolled is a student on a roster.
type Enrolled struct {
	Name  string   // no two have the same
	Cells []string // their row, as it is in the file
}

// A field is what a column holds.
type field int

const (
	otherField field = iota
	idField
	loginField
	seatField // a number that is an id only where there is no other
	addressField
	nameField
	familyField
	givenField
)

// headings are matched without their spaces, their punctuation and what is in brackets.
var headings = map[field]func() *regexp.Regexp{
	idField:      lazy.Regexp(`^((student|sisuser|orgdefined|school|campus|roll|s|u)?id(number|no)?|(student|roll|matriculation)(number|no)|학번|(학생|수험)(번호|id))$`),
	loginField:   lazy.Regexp(`^((user|net|(sis)?login|github)(id|name|username)|login|identifier|(사용자|로그인)?(아이디|계정)|(사용자|로그인)(id|명)|식별자)$`),
	seatField:    lazy.Regexp(`^(no|number|(출석)?번호)$`),
	addressField: lazy.Regexp(`^((student)?e?mail(address)?|address|(이|전자)?메일(주소)?)$`),
	nameField:    lazy.Regexp(`^((student|full|sortable|display|english|korean)?name|student|(학생|한글|국문|영문|전체)?(이름|성명)|학생명?)$`),
	familyField:  lazy.Regexp(`^((last|family)name|surname|성)$`),
	givenField:   lazy.Regexp(`^(first|given)name$`),
}

var (
	inBrackets = lazy.Regexp(`\(([^)]*)\)`)
	// Canvas puts a row of the points possible among its students, and people add totals.
	noStudent = lazy.Regexp(`(?i)^(points possible|total|average|합계|총계|평균)$`)
	rounded   = lazy.Regexp(`(?i)^\d[.,]\d+E\+\d+$`)
	asDecimal = lazy.Regexp(`^(\d+)[.,]00?$`)
)

func fieldOf(heading string) field {
	plain := keyOf(inBrackets().ReplaceAllString(heading, ""))
	for f, pattern := range headings {
		if pattern().MatchString(plain) {
			return f
		}
	}
	return otherField
}

// ReadRoster reads a CSV file as a spreadsheet or a learning platform saves it.
func ReadRoster(path string) (*Roster, error) {
	const mostBytes = 16 << 20
	raw, err := files.Read(path, mostBytes)
	if err != nil {
		return nil, files.CannotRead.Refuse(path, err)
	}
	content := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.Decode(raw))
	if strings.Contains(content, "\x00") {
		return nil, msgRosterNotText.Refuse(path)
	}
	records, separator := table(content)
	if records == nil {
		return nil, msgRosterNoHeadings.Refuse(path)
	}
	if line := unclosedQuote(content, separator); line > 0 {
		return nil, msgRosterQuote.Refuse(path, line)
	}
	return newRoster(path, records[0].cells, records[1:])
}

func newRoster(path string, columns []string, records []record) (*Roster, error) {
	roster := &Roster{Columns: columns, keys: map[string]evidence{}, logins: map[string]evidence{}}
	fields := make([]field, len(columns))
	for i, heading := range columns {
		fields[i] = fieldOf(heading)
	}
	var people []person
	lineOf := map[string]int{}
	for _, row := range records {
		cells := make([]string, len(columns))
		beyond := row.cells[copy(cells, row.cells):]
		p := personIn(cells, fields)
		id := strings.Join(p.ids, ", ")
		switch {
		case p.shownName() == "" || noStudent().MatchString(p.shownName()) || slices.Equal(cells, columns):
			continue
		case strings.TrimSpace(strings.Join(beyond, "")) != "":
			return nil, msgRosterTooWide.Refuse(path, row.line, len(row.cells), len(columns))
		case slices.ContainsFunc(p.ids, rounded().MatchString):
			return nil, msgRosterRounded.Refuse(path, row.line, id)
		case id != "" && lineOf[id] > 0:
			return nil, msgRosterTwice.Refuse(path, lineOf[id], row.line, id)
		}
		lineOf[id] = row.line
		roster.learn(len(people), p)
		people = append(people, p)
		roster.Students = append(roster.Students, Enrolled{Cells: cells})
	}
	if len(people) == 0 {
		return nil, msgRosterEmpty.Refuse(path)
	}
	roster.giveNames(people)
	return roster, nil
}

// A person is all that a row of the roster says of who somebody is.
type person struct{ ids, addresses, names []string }

func personIn(cells []string, fields []field) person {
	values := map[field][]string{}
	for i, cell := range cells {
		cell = asDecimal().ReplaceAllString(strings.TrimSpace(readable(cell)), "$1")
		if keyOf(cell) != "" {
			values[fields[i]] = append(values[fields[i]], cell)
		}
	}
	p := person{ids: slices.Concat(values[idField], values[loginField]), names: values[nameField]}
	p.addresses = slices.DeleteFunc(values[addressField], func(address string) bool { return !strings.Contains(address, "@") })
	if !slices.Contains(fields, idField) && !slices.Contains(fields, loginField) {
		p.ids = values[seatField]
	}
	family, given := first(values[familyField]), first(values[givenField])
	// Beside a column of family names, 이름 holds only the given name.
	if family != "" && given == "" {
		given, p.names = first(p.names), nil
	}
	if name := fullName(family, given); name != "" {
		p.names = append(p.names, name)
	}
	return p
}

func fullName(family, given string) string {
	if hangul().MatchString(family + given) {
		return family + given
	}
	return strings.TrimSpace(given + " " + family)
}

func first(values []string) string { return cmp.Or(values...) }

func (p person) shownName() string { return first(slices.Concat(p.names, p.ids, p.addresses)) }

// giveNames adds an id to a name that two students share.
func (r *Roster) giveNames(people []person) {
	count := map[string]int{}
	for _, p := range people {
		count[p.shownName()]++
	}
	for i, p := range people {
		name := p.shownName()
		if count[name] > 1 {
			name += " (" + cmp.Or(first(p.ids), first(p.addresses), strconv.Itoa(i+1)) + ")"
		}
		r.Students[i].Name = name
	}
}
