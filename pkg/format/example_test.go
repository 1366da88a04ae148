package format_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/baem-dev/baem/pkg/format"
)

func ExampleReader() {
	notes := "My case\n2\n0\n1\n1, d  (turn right)\nanswer: 3\n"
	entry, err := format.NewReader(strings.NewReader(notes), "notes.txt").Read()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q %d\n", format.Text(entry.Case), entry.Answer)
	// Output: "2\n0\n1\n1 D\n" 3
}
