package class

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

// A record is a row of a CSV file, and the line on which it begins.
type record struct {
	cells []string
	line  int
}

// table returns the rows from the headings on. Those are the first row with the most
// headings that baem knows, whichever separator it has; a title may stand above them.
func table(content string) (records []record, separator rune) {
	const rowsSearched = 20
	most := 0
	for _, tried := range ",;\t|" {
		all := parse(content, tried)
		for i, row := range all[:min(len(all), rowsSearched)] {
			known := 0
			for _, cell := range row.cells {
				if fieldOf(cell) != otherField {
					known++
				}
			}
			if known > most {
				most, records, separator = known, all[i:], tried
			}
		}
	}
	return records, separator
}

func newCSVReader(content string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	return reader
}

func parse(content string, separator rune) []record {
	reader := newCSVReader(content, separator)
	reader.LazyQuotes = true
	var records []record
	for {
		cells, err := reader.Read()
		if err != nil {
			return records // With lazy quotes, the only error is the end.
		}
		line, _ := reader.FieldPos(0)
		records = append(records, record{cells, line})
	}
}

// unclosedQuote returns the line of a quote that would swallow the students below it, or 0.
func unclosedQuote(content string, separator rune) int {
	reader := newCSVReader(content, separator)
	for {
		_, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return 0
		}
		if fault, ok := errors.AsType[*csv.ParseError](err); ok && errors.Is(err, csv.ErrQuote) {
			return fault.StartLine
		}
	}
}
