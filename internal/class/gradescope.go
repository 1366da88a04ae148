package class

import (
	"cmp"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/baem-dev/baem/internal/text"
)

// gradescopeList stands beside Gradescope's numbered folders, and says whose each is.
const gradescopeList = "submission_metadata.yml"

// readSubmitters gives each folder in or below another the students that Gradescope names
// for it. A list that cannot be read stays among the files, and gets their warning.
func readSubmitters(folder *entry) {
	for _, child := range folder.children {
		readSubmitters(child)
	}
	at := slices.IndexFunc(folder.children, func(e *entry) bool { return e.name == gradescopeList })
	if at < 0 {
		return
	}
	var list map[string]struct {
		Submitters []struct {
			Name    string `yaml:":name"`
			ID      string `yaml:":sid"`
			Address string `yaml:":email"`
		} `yaml:":submitters"`
	}
	raw, err := folder.children[at].read(maxFile)
	if err != nil || yaml.Unmarshal([]byte(text.Decode(raw)), &list) != nil {
		return
	}
	folder.children = slices.Delete(folder.children, at, at+1)
	for _, child := range folder.children {
		for _, who := range list[child.name].Submitters {
			child.submitters = append(child.submitters, submission{
				student: readable(cmp.Or(who.Name, who.Address, who.ID, child.name)),
				id:      cmp.Or(who.ID, who.Address),
				also:    []string{who.ID, who.Address},
			})
		}
	}
}
