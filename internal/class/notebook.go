package class

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/text"
)

// A notebook is the part of Jupyter's format that holds code.
type notebook struct {
	Cells []struct {
		Type   string   `json:"cell_type"`
		Source cellText `json:"source"`
	} `json:"cells"`
	Metadata struct {
		Language struct {
			Ending string `json:"file_extension"`
		} `json:"language_info"`
	} `json:"metadata"`
}

// A Cell is where a notebook's cell is in the program that they were joined into.
type Cell struct {
	Number int // among the code cells, from 1
	Line   int // its first
}

// cellText is stored as one string or as a list of lines.
type cellText string

func (c *cellText) UnmarshalJSON(raw []byte) error {
	var lines []string
	if json.Unmarshal(raw, &lines) != nil {
		return json.Unmarshal(raw, (*string)(c))
	}
	*c = cellText(strings.Join(lines, ""))
	return nil
}

// readNotebook puts the code cells of a notebook, in their order, in a work.
func (r *reader) readNotebook(file *entry, work *Work) error {
	raw, err := file.read(maxFile + 1)
	if err != nil {
		return msgClassUnreadable.With(err)
	}
	if len(raw) > maxFile {
		return msgClassTooLarge
	}
	var book notebook
	if json.Unmarshal([]byte(text.Decode(raw)), &book) != nil {
		return msgClassBadNotebook
	}
	language := strings.ToLower(cmp.Or(book.Metadata.Language.Ending, ".py"))
	if !r.knows(language) {
		return msgClassOtherLanguage.With(language)
	}
	var code strings.Builder
	next := Cell{Line: 1}
	for _, cell := range book.Cells {
		if cell.Type != "code" {
			continue
		}
		next.Number++
		lines := string(cell.Source)
		if language == ".py" {
			lines = withoutMagics(lines)
		}
		if strings.TrimSpace(lines) != "" {
			lines = strings.TrimRight(lines, "\r\n") + "\n"
			code.WriteString(lines)
			work.Cells = append(work.Cells, next)
			next.Line += strings.Count(lines, "\n")
		}
	}
	if code.Len() == 0 {
		return msgClassNoCode
	}
	work.Content = []byte(code.String())
	work.Ending = language
	return nil
}

var (
	// A cell that begins with %% holds Python only after these.
	pythonCell = lazy.Regexp(`^\s*%%(time|timeit|capture|prun|(writefile|file)\s.*\.py)\b.*`)
	// A short name after % is likelier the rest of a remainder, as in "%n)".
	lineMagic = lazy.Regexp(`(?m)^([ \t]*)(![\w./ ]|pip3? install |%[a-z_]{2,}( |\r?$)).*`)
	timedLine = lazy.Regexp(`(?m)^([ \t]*)%time +`)
)

// withoutMagics drops the commands to Jupyter, such as "!pip install" and "%%time",
// which are not Python. A line gives way to "pass", in case it was a whole block.
func withoutMagics(cell string) string {
	cell = pythonCell().ReplaceAllString(cell, "")
	if strings.HasPrefix(strings.TrimSpace(cell), "%%") {
		return ""
	}
	cell = timedLine().ReplaceAllString(cell, "$1")
	return lineMagic().ReplaceAllString(cell, "${1}pass")
}
