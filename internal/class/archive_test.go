package class

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"hash/crc32"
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
	found, err := Read(t.Context(), b, []string{"class.zip"}, nil)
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

// rawZip packs a solution under each header, with a comment to tell them apart.
func rawZip(t *testing.T, comments string, headers ...zip.FileHeader) {
	t.Helper()
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for i, header := range headers {
		entry, err := w.CreateHeader(&header)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = entry.Write([]byte(python + "#" + comments[i:i+1])) // Close reports a failure.
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	contents{"class.zip": packed.String()}.write(t)
}

func TestAZipsNamesAreAllReadInOneWay(t *testing.T) {
	const unix = 3 << 8
	windows := func(name string) zip.FileHeader {
		encoded, _ := korean.EUCKR.NewEncoder().String(name)
		return zip.FileHeader{Name: encoded, NonUTF8: true}
	}
	rawZip(t, "abc", windows("홍철호/sol.py"), windows("김민수.py"), zip.FileHeader{Name: "Müller.py"})
	expect(t, mustRead(t, "class.zip"), "Müller: Müller.py", "김민수: 김민수.py", "홍철호: 홍철호/sol.py")
	rawZip(t, "a", windows("홍철호.py"))
	expect(t, mustRead(t, "class.zip"), "홍철호: 홍철호.py")
	rawZip(t, "a", zip.FileHeader{Name: "Müller.py", NonUTF8: true, CreatorVersion: unix})
	expect(t, mustRead(t, "class.zip"), "Müller: Müller.py")
	rawZip(t, "a", zip.FileHeader{Name: "이영희.py", NonUTF8: true})
	expect(t, mustRead(t, "class.zip"), "이영희: 이영희.py")
}

func TestTheUnicodePathFieldIsRead(t *testing.T) {
	header := func(name, madeFor, unicode string) zip.FileHeader {
		order := binary.LittleEndian
		field := append(order.AppendUint32([]byte{1}, crc32.ChecksumIEEE([]byte(madeFor))), unicode...)
		return zip.FileHeader{Name: name, Extra: append(order.AppendUint16([]byte{0x75, 0x70}, uint16(len(field))), field...)}
	}
	const lost = "???/sol.py"
	rawZip(t, "aab", header(lost, lost, "김민수/sol.py"), header(lost, lost, "이영희/sol.py"), header("renamed.py", "old.py", "old.py"))
	expect(t, mustRead(t, "class.zip"), "renamed: renamed.py", "김민수: 김민수/sol.py", "이영희: 이영희/sol.py")
	rawZip(t, "abc", zip.FileHeader{Name: lost}, zip.FileHeader{Name: lost}, zip.FileHeader{Name: "kim.py"})
	expect(t, mustRead(t, "class.zip"), "? ???/sol.py", "? ???/sol.py (2)", "kim: kim.py")
}

func TestAPathThatOccursTwiceIsOneStudents(t *testing.T) {
	kim, lee := zip.FileHeader{Name: "kim/sol.py"}, zip.FileHeader{Name: "lee/sol.py"}
	rawZip(t, "aabc", kim, kim, lee, lee)
	expect(t, mustRead(t, "class.zip"), "kim: kim/sol.py", "lee: lee/sol.py", "lee: lee/sol.py (2)")
}

func TestAnUnknownMethodIsNamed(t *testing.T) {
	for method, name := range map[uint16]string{9: "Deflate64", 12: "bzip2", 14: "LZMA"} {
		packed := contents{}.zip(t, zip.FileHeader{Name: "sol.py", Method: method, UncompressedSize64: 9})
		contents{"class/kim.zip": packed, "class/lee.py": python}.write(t)
		expectRefusal(t, name, "class/kim.zip")
		expect(t, mustRead(t, "class"), "kim: kim.zip ! "+msgClassMethod.With(name).Error(), "lee: lee.py")
	}
}
