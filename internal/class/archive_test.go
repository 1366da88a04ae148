package class

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"
)

func TestKoreanNamesOfAnySystem(t *testing.T) {
	windows, err := korean.EUCKR.NewEncoder().String(`과제3\김똠방\풀이.py`)
	if err != nil {
		t.Fatal(err)
	}
	inner := contents{"뱀/sol.c": c, "__MACOSX/뱀/._sol.c": "\x00"}
	contents{"class.zip": contents{
		windows: python, norm.NFD.String("과제3/이영희/뱀.py"): python, "__MACOSX/과제3/._이영희": "\x00", "과제3/.DS_Store": "\x00",
		"과제3/박민수.ZIP": inner.zip(t), "과제3/최없음/.DS_Store": "\x00",
	}.zip(t)}.write(t)
	found := mustRead(t, "class.zip")
	expect(t, found,
		"김똠방: 과제3/김똠방/풀이.py",
		"박민수: 과제3/박민수.ZIP/뱀/sol.c",
		"이영희: 과제3/이영희/뱀.py",
		"최없음: 과제3/최없음 ! no source file was handed in",
	)
	if got, _ := os.ReadFile(found.Works[1].Path); string(got) != c || !found.Archive || found.Folder || !found.BestCounts {
		t.Errorf("%q in %+v", got, found)
	}
}

func TestNothingLeavesTheScratchFolder(t *testing.T) {
	link := zip.FileHeader{Name: "link/sol.py"}
	link.SetMode(fs.ModeSymlink | 0o777)
	contents{"class.zip": contents{
		"../../up.py": python, `..\back.py`: python, "/rooted.py": python, "Kim/sol.py": "input(1)", "kim/sol.py": "input(2)", "link/sol.py/x.md": "",
	}.zip(t, link)}.write(t)
	b := newBuilder(t)
	found, err := Read(t.Context(), b, []string{"class.zip"})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, found,
		"Kim: Kim/sol.py",
		"back: back.py ! its name leads out of the zip",
		"kim: kim/sol.py",
		"link: link/sol.py ! this is a link to something else",
		"rooted: rooted.py",
		"up: up.py ! its name leads out of the zip",
	)
	for _, work := range found.Works {
		if relative, err := filepath.Rel(b.Scratch(), work.Path); err != nil || !filepath.IsLocal(relative) {
			t.Errorf("%s is at %s", work.Name, work.Path)
		}
	}
	if strings.EqualFold(found.Works[0].Path, found.Works[2].Path) {
		t.Error("Kim and kim would share a file on Windows and macOS")
	}
}

func TestOneBadArchiveCostsOnlyItsStudent(t *testing.T) {
	deep := contents{"sol.py": python}.zip(t)
	for range maxNesting {
		deep = contents{"again.zip": deep}.zip(t)
	}
	bad := contents{
		"bomb.zip":   contents{}.zip(t, zip.FileHeader{Name: "sol.py", UncompressedSize64: 1 << 40}),
		"deep.zip":   deep,
		"locked.zip": contents{}.zip(t, zip.FileHeader{Name: "sol.py", Flags: 1}),
		"torn.zip":   "PK\x03\x04",
	}
	bad.write(t)
	expectRefusal(t, "more than 2 GB", "bomb.zip")
	expectRefusal(t, "more than 5 deep", "deep.zip")
	expectRefusal(t, "password", "locked.zip")
	expectRefusal(t, "damaged", "torn.zip")

	bad["fine.py"] = python
	bad["flipped.zip"] = strings.Replace(contents{"sol.py": python}.zip(t), "print", "prInt", 1)
	bad["video.zip"] = contents{"sol.py": python}.zip(t, zip.FileHeader{Name: "demo.mp4", UncompressedSize64: 1 << 29})
	contents{"class.zip": bad.zip(t)}.write(t)
	expect(t, mustRead(t, "class.zip"),
		"bomb: bomb.zip ! the unpacked size is more than 2 GB",
		"deep: deep.zip/again.zip/again.zip/again.zip/again.zip ! zips are nested more than 5 deep",
		"fine: fine.py",
		"flipped: flipped.zip/sol.py ! "+msgClassDamaged.Error(),
		"locked: locked.zip ! the zip has a password",
		"torn: torn.zip ! "+msgClassDamaged.Error(),
		"video: video.zip/sol.py",
	)
}

func TestLimitsHoldForAllArchivesTogether(t *testing.T) {
	large := contents{}.zip(t, zip.FileHeader{Name: "demo.mp4", UncompressedSize64: limits.bytes/2 + 1})
	crowd := make([]zip.FileHeader, limits.entries+1)
	for i := range crowd {
		crowd[i].Name = strconv.Itoa(i)
	}
	contents{"halves.zip": contents{"a.zip": large, "b.zip": large}.zip(t), "crowd.zip": contents{}.zip(t, crowd...)}.write(t)
	expectRefusal(t, "more than 2 GB", "halves.zip")
	expectRefusal(t, "more than 100000 entries", "crowd.zip")
}
