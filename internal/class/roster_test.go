package class

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
)

func rosterOf(t *testing.T, content string) (*Roster, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "roster.csv")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadRoster(path)
}

func readWith(t *testing.T, list string, args ...string) Class {
	t.Helper()
	roster, err := rosterOf(t, list)
	if err != nil {
		t.Fatal(err)
	}
	found, err := Read(t.Context(), newBuilder(t), args, roster)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestRostersAsPeopleSaveThem(t *testing.T) {
	windows, _ := korean.EUCKR.NewEncoder().String("번호,학번,성명\r\n1,0261001,김민수\r\n2,0261002,이서연\r\n")
	for kind, content := range map[string]string{
		"Korean Excel": windows,
		"semicolons":   "\uFEFFsep=;\nStudent ID;Full name\n0261001;김민수\n;\n0261002;이서연\n",
		"a title":      "자료구조 수강생, 2026\r\r학번 (ID)\t이 름\r261001.0\t 김민수 \r=\"0261002\"\t이서연\r합계\t\r",
		"Moodle":       "성,이름,ID 번호,ID number\n김,민수,,0261001\n이,서연,,0261002",
		"Canvas":       "Student,ID,SIS User ID,Section\n    Points Possible,,,\n김민수,501,0261001,\"A, B\"\n이서연,502,0261002",
		"Brightspace":  "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#0261001,김,민수,#\n#0261002,이,서연,#",
	} {
		roster, err := rosterOf(t, content)
		if err != nil || len(roster.Students) != 2 {
			t.Errorf("%s: %+v, %v", kind, roster, err)
			continue
		}
		for i, want := range [][2]string{{"김민수", "0261001.py"}, {"이서연", "0261002.py"}} {
			if fits := roster.find(want[1]).best(); roster.Students[i].Name != want[0] || len(fits) != 1 || fits[0] != i {
				t.Errorf("%s: student %d is %q, and %s fits %v", kind, i, roster.Students[i].Name, want[1], fits)
			}
		}
	}
}

func TestARosterThatCouldBeMisreadIsRefused(t *testing.T) {
	for content, words := range map[string]string{
		"PK\x03\x04\x00":                   "not a CSV file",
		"1001,Ann\n1002,Bo":                "no column with a heading",
		"id,name\n":                        "no student",
		"id,name\n1,\"Ann\n2,Bo\n":         "line 2: a quotation mark",
		"id,name\n1,Ann\n2,Park, Bo":       "line 3: there are 3 cells",
		"id,name\n2.03E+09,Ann":            "line 2: a spreadsheet has rounded",
		"id,name\n11,Ann\n12,Bo\n11,Ann\n": "lines 2 and 4",
	} {
		if _, err := rosterOf(t, content); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%q gave %v, want %q", content, err, words)
		}
	}
}

const classList = `id,name,email
20261001,김민수,
20261013,김민수,
20261002,이서연,
2026-1003,김민,
101,"Lee, Ann",akim@example.edu
lee,Bo Lee,kim@example.edu
7,Sol,
`

func TestTheRosterSaysWhoseWorkIs(t *testing.T) {
	for path, want := range map[string]string{
		"박조교/A반/20261013/src/sol.py":               "김민수 (20261013)",
		"20261002_김민수.py":                          "이서연",
		"이서연과제최종.py":                               "이서연",
		"서연 이_55_assignsubmission_file/sol.py":     "이서연",
		"김민수_55_assignsubmission_file/20261001.py": "김민수 (20261001)",
		"20261003.py":                                       "김민",
		"akim@example.edu_7_handin.py":                      "Lee, Ann",
		"kim@example.edu_2_handin.py":                       "Bo Lee",
		"HW3AnnLee.py":                                      "Lee, Ann",
		"leeann_LATE_501_101_sol.py":                        "Lee, Ann",
		"HW_akim_attempt_2026-10-01-10-00-00_sol.py":        "Lee, Ann",
		"CS101/이서연/7.py":                                    "이서연",
		"07/sol.py":                                         "Sol",
		"김민수/sol.py":                                        "",
		"김민호.py":                                            "",
		"hw_7/sol.py":                                       "",
		"2026-10-01.py":                                     "",
		"20261001_20261002.py":                              "",
		"이서연/김민.py":                                         "",
		"이서연_55_assignsubmission_file/20261001.py":          "",
		"stranger_56_assignsubmission_file/bfs_and_ring.py": "",
	} {
		solutionsAt("class/"+path, "class/zz/20261001.py").write(t)
		for _, work := range readWith(t, classList, "class").Works {
			if work.Name == path && (work.Student != want || work.Doubt.IsZero() == (want == "")) {
				t.Errorf("%s is %q's, want %q: %v", path, work.Student, want, work.Doubt)
			}
		}
	}
}

func TestWithARosterAStudentsFilesAreOneWork(t *testing.T) {
	work := solutionsAt("이서연/A/20261001_bfs.py", "이서연/B/20261001_ring.py", "김민/ann.py", "김민/bo.py", "new/sol.py")
	for _, path := range []string{"20261001_보고서.pdf", "Ann Lee.hwp", "문제.pdf", "README.md", "tests/101.in", "20261013/"} {
		work[path] = "\x00"
	}
	work.write(t)
	found := readWith(t, classList, ".")
	expect(t, found,
		"김민수 (20261001): 이서연/A/20261001_bfs.py", "김민수 (20261001): 이서연/B/20261001_ring.py",
		"김민수 (20261013): 20261013 ! no source file was handed in",
		"Lee, Ann: Ann Lee.hwp ! a .hwp file is not source code",
		"? new/sol.py", "김민: 김민/ann.py", "김민: 김민/bo.py")
	if !found.BestCounts {
		t.Error("the best does not count")
	}
}

func TestAnArgumentsNameCountsOnlyIfNothingInItFits(t *testing.T) {
	contents{"이서연.zip": solutionsAt("김민.py", "new.py").zip(t), "20261001.zip": solutionsAt("sol.py").zip(t), "Ann Lee/sol.py": python}.write(t)
	expect(t, readWith(t, classList, "이서연.zip", "20261001.zip", "Ann Lee/sol.py"),
		"? 이서연.zip/new.py", "김민: 이서연.zip/김민.py", "김민수 (20261001): 20261001.zip/sol.py", "Lee, Ann: Ann Lee/sol.py")
}
