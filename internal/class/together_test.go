package class

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// solutionsAt returns a solution at each of some paths.
func solutionsAt(paths ...string) contents {
	work := contents{}
	for _, path := range paths {
		work[path] = python
	}
	return work
}

func TestAFolderThatCouldBeSeveralStudentsIsNobodys(t *testing.T) {
	for paths, several := range map[string]bool{
		"박조교/김철수/sol.py|박조교/이영희/sol.py":                        true,
		"ms1/gr1/sol.py|ms1/gr2/sol.py":                        true,
		"ta/kim/sol.py|ta/lee/report.pdf":                      true,
		"kim/bfs/sol.py|kim/docs/lee.pdf|kim/how it works.pdf": false,
		"ta/kim.py|ta/lee.py":                                  true,
		"ta/01.py|ta/02.py":                                    true,
		"ta/hw/a반/kim.py|ta/hw/b반/lee.py":                      true,
		"ta/2026001.py|ta/2026002.py":                          true,
		"20260301/2026001/sol.py|20260301/2026002/sol.py":      true,
		"kim/sol.py|kim/sol (1).py|kim/kim_v2.py":              false,
		"kim/old/snake.py|kim/final/snake.py|kim/뱀_최종.py":      false,
		"kim/proj/sol.py|kim/proj/bfs.py":                      false,
		"2026001_kim/bfs.py|2026001_kim/deque.py":              false,
		"kim_7_assignsubmission_file/{bfs.py|deque/ring.py}":   false,
		"kim_7_assignsubmission_file/{ann/sol.py|bob/sol.py}":  false,
	} {
		folder, rest, shared := strings.Cut(strings.TrimSuffix(paths, "}"), "{")
		if shared {
			paths = folder + strings.ReplaceAll(rest, "|", "|"+folder)
		}
		solutionsAt(append(strings.Split(paths, "|"), "zoe.py")...).write(t)
		works := slices.DeleteFunc(mustRead(t, ".").Works, func(work Work) bool { return work.Name == "zoe.py" })
		for _, work := range works {
			if work.Doubt.IsZero() == several || (work.Student == "") != several || work.Student != works[0].Student {
				t.Errorf("in %s, %s is %q's: %v", paths, work.Name, work.Student, work.Doubt)
			}
		}
	}
}

func TestAStudentNumberJoinsFiles(t *testing.T) {
	work := solutionsAt("20261001_김민수_snake.py", "20261001_김민수_bfs(1).py", "20261002_이서연_snake.py", "최유진(20261004)_과제3.py",
		"2026123456_bfs.py", "2026123456_deque.py", "ann_20260301.py", "bo_20260301.py")
	work["20261002_이서연_보고서.pdf"] = "\x00"
	work["최유진(20261004)_보고서.hwp"] = "\x00"
	work.write(t)
	expect(t, mustRead(t, "."),
		"20261001_김민수: 20261001_김민수_bfs(1).py",
		"20261001_김민수: 20261001_김민수_snake.py",
		"20261002_이서연: 20261002_이서연_snake.py",
		"2026123456: 2026123456_bfs.py",
		"2026123456: 2026123456_deque.py",
		"? ann_20260301.py",
		"? bo_20260301.py",
		"20261004_최유진: 최유진(20261004)_과제3.py",
	)
	solutionsAt("14503_ann.py", "14503_bo.py", "cy.py").write(t)
	expect(t, mustRead(t, "."), "14503_ann: 14503_ann.py", "14503_bo: 14503_bo.py", "cy: cy.py")
}

func TestLateWorkJoinsItsStudent(t *testing.T) {
	const early, again = "김민수_1_assignsubmission_file/sol.py", "김민수_2_assignsubmission_file/sol.py"
	contents{
		"hw.zip": solutionsAt("kim/sol.py", "lee/sol.py").zip(t), "late2.zip": solutionsAt("kim/sol.py").zip(t),
		"moodle.zip": solutionsAt(early, again).zip(t), "more.zip": solutionsAt(again).zip(t),
		"sections.zip": solutionsAt("A반/kim.py", "A반/lee.py", "B반/kim.py", "B반/cho.py", "지각/kim.py", "지각/cho.py").zip(t),
	}.write(t)
	expect(t, mustRead(t, "hw.zip", "late2.zip", "./hw.zip"), "kim: hw.zip/kim/sol.py", "kim: late2.zip/kim/sol.py (late)", "lee: hw.zip/lee/sol.py")
	expect(t, mustRead(t, "moodle.zip", "more.zip"), "김민수 (1): moodle.zip/"+early, "김민수 (2): moodle.zip/"+again, "김민수 (2): more.zip/"+again)
	expect(t, mustRead(t, "sections.zip"), "A반/kim: A반/kim.py", "A반/lee: A반/lee.py",
		"B반/cho: B반/cho.py", "B반/cho: 지각/cho.py (late)", "B반/kim: B반/kim.py", "? 지각/kim.py (late)")
}

func TestCanvasNamesAndSecondUploads(t *testing.T) {
	contents{
		"1조_501_9001_main-1.py": "import game\ninput()", "1조_501_9002_game-1.py": "N = 1", "1조_501_9003_game-2.py.txt": "",
		"10207김민수_502_9004_sol.py": python, "10207김민수_502_9005_report.pdf": "\x00", "शर्माअनु_503_9006_sol.py": python,
		"bo_504_9007_sol.c": "#include \"ring-1.h\"\n" + c, "bo_504_9008_ring-1.h": "",
	}.write(t)
	found := mustRead(t, ".")
	expect(t, found, "10207김민수: 10207김민수_502_9004_sol.py", "1조: 1조_501_9001_main-1.py", "bo: bo_504_9007_sol.c", "शर्माअनु: शर्माअनु_503_9006_sol.py")
	for i, loaded := range map[int]string{1: "game.py", 2: "ring-1.h"} {
		if _, err := os.Stat(filepath.Join(filepath.Dir(found.Works[i].Path), loaded)); err != nil {
			t.Error(err)
		}
	}
}

const gradescopeExport = `---
submission_1:
  :submitters:
  - :name: Ann Lee
    :sid: '0240001'
    :email: al@example.com
  - :name: Bo Park
    :sid: 0240002
    :email: bp@example.com
  :created_at: 2026-03-01 10:00:00.000000000 Z
submission_2:
  :submitters:
  - :name: Ann Lee
    :sid:
    :email: ann@example.com
`

func TestGradescopeSaysWhoseEachFolderIs(t *testing.T) {
	work := solutionsAt("export/submission_1/sol.py", "export/submission_2/bfs.py", "export/submission_2/ring.py")
	work["export/"+gradescopeList] = gradescopeExport
	contents{"export.zip": work.zip(t)}.write(t)
	found := mustRead(t, "export.zip")
	expect(t, found,
		"Ann Lee (0240001): export/submission_1/sol.py", "Bo Park: export/submission_1/sol.py",
		"Ann Lee (ann@example.com): export/submission_2/bfs.py", "Ann Lee (ann@example.com): export/submission_2/ring.py")
	if len(found.PassedOver) > 0 {
		t.Errorf("passed over %v", found.PassedOver)
	}
	expect(t, readWith(t, "id,name,email\n240001,이안,\n240002,박보,\n7,이앤,ANN@example.com", "export.zip"),
		"이안: export/submission_1/sol.py", "박보: export/submission_1/sol.py", "이앤: export/submission_2/bfs.py", "이앤: export/submission_2/ring.py")
}
