package e2e

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// overflowing lists what sticks out of the screen or is cut off, with every result open.
// What a tool has printed scrolls in its own box.
const overflowing = `(document.querySelectorAll("details").forEach(d => d.open = true), [...document.querySelectorAll("html, body *:not(svg *)")]
	.filter(e => e.getBoundingClientRect().right > innerWidth || !e.closest(".quote") && e.clientWidth > 0 && e.scrollWidth > e.clientWidth + 1)
	.map(e => e.tagName + "." + e.className))`

// playerFits reports whether the first player's boards and controls take one screen at most.
const playerFits = `document.querySelector(".controls").getBoundingClientRect().bottom -
	document.querySelector(".boards").getBoundingClientRect().top < 560`

const headIsVisible = `document.querySelector(".head").getBoundingClientRect().width >= 10`

func replayPage(t *testing.T, input string, flags ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.html")
	run(t, append([]string{"replay", write(t, "in", input), "--out", path}, flags...)...)
	return path
}

func TestReplayPageOnAPhone(t *testing.T) {
	t.Parallel()
	replayPageOnAPhone(t, inEachBrowser)
}

// headIsWhole reports whether the mistaken snake's head lies inside its picture.
const headIsWhole = `(svg => ((head, all) => head.left >= all.left && head.right <= all.right && head.top >= all.top && head.bottom <= all.bottom)(
	svg.querySelector(".head").getBoundingClientRect(), svg.getBoundingClientRect()))(document.querySelectorAll("svg")[1])`

func replayPageOnAPhone(t *testing.T, inBrowsers func(*testing.T, func(page))) {
	const ring = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n"
	wide := "100\n0\n200\n"
	for second := 1; second <= 200; second++ {
		wide += fmt.Sprintln(second, "D")
	}
	// With its turns the wrong way round, the snake leaves the board long before the true game ends.
	long := "1000\n0\n40\n"
	for turn := 1; turn <= 40; turn++ {
		long += fmt.Sprintln(turn*999, "D")
	}
	inBrowsers(t, func(p page) {
		for _, lang := range []string{"en", "ko"} {
			p.open(replayPage(p.T, ring, "--mistake", "start-cell-not-body", "--lang", lang))
			p.expect(overflowing, "")
			p.expect(playerFits, "true")
			p.expect(`document.querySelector(".if-unmarked").hidden`, "false")
			p.expect(`document.querySelector("main").innerText.includes("start-cell")`, "false")
		}

		// Space plays, unless a control has the focus.
		p.keys(" ")
		p.await(clock, "5 / 5")
		p.tabTo("[data-do=back]")
		p.keys(" ", " ")
		p.expect(clock, "3 / 5")
		p.keys(kb.Home)
		p.expect(clock, "0 / 5")

		p.open(replayPage(p.T, wide, "--mistake", "turns-mirrored"))
		p.expect(overflowing, "")
		p.expect(headIsVisible, "true")
		p.expect(`document.querySelector(".if-unmarked").hidden`, "true")
		p.tabTo("[data-do=whole]")
		p.keys(kb.Enter)
		p.expect(`document.querySelector(".field").getAttribute("width")`, "10000")
		p.expect(headIsVisible, "true")
		p.tabTo(".input pre")
		p.tabTo(".input button")
		p.keys(" ")
		p.await(`document.activeElement.textContent`, "Copied")
		p.eval(`document.body.appendChild(document.createElement("textarea")).focus()`)
		if err := p.paste(); err != nil {
			p.Fatal(err)
		}
		p.await(`document.activeElement.value`, wide)

		p.open(replayPage(p.T, long, "--mistake", "turns-mirrored"))
		before := p.eval(clock)
		p.keys(kb.ArrowRight, "d", kb.ArrowLeft)
		p.expect(clock, before)
		p.expect(`document.querySelector("[data-do=split]")`, "null")
		if notes := p.eval(`document.querySelector(".notes").textContent`); !strings.Contains(notes, "second 999, before") {
			p.Error(notes)
		}

		sample := read(p.T, root, "testdata/samples/1.in")
		p.open(replayPage(p.T, sample, "--mistake", "wall-off-by-one"))
		p.keys("d")
		p.expect(headIsWhole, "true")
		p.expect(`document.querySelector(".notes").textContent.includes("the program plays on")`, "true")
	})
}

// folderOf returns a new folder with some files, which are given by their paths.
func folderOf(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestClassPagesOnAPhone(t *testing.T) {
	t.Parallel()
	classPagesOnAPhone(t, inEachBrowser)
}

func classPagesOnAPhone(t *testing.T, inBrowsers func(*testing.T, func(page))) {
	need(t, "gcc", "python3")
	class := folderOf(t, map[string]string{
		"a/" + strings.Repeat("long", 40) + ".c": "int main(void) { return " + strings.Repeat("undeclared", 12) + "; }",
		"b.py":                                   read(t, root, "testdata/solutions/wrong/start-cell-not-body.py"),
		"c.c":                                    read(t, root, "testdata/solutions/wrong/answer-off-by-one.c"),
		"김수한무거북이와두루미삼천갑자동방삭치치카포사리사리센타.hwp": "",
	})
	out := t.TempDir()
	for _, lang := range []string{"en", "ko"} {
		command := exec.Command(baem, "verify", class, "--cases", "12", "--lang", lang, "--report", lang+".html", "--feedback", lang)
		command.Dir = out
		if text, _ := command.CombinedOutput(); command.ProcessState.ExitCode() != 3 {
			t.Fatalf("%s", text)
		}
	}
	const clockOf = `document.querySelector("#solution-%d output").textContent`
	inBrowsers(t, func(p page) {
		for _, name := range []string{"en.html", "en/a.html", "en/b.html", "ko/b.html", "ko.html"} {
			p.open(filepath.Join(out, name))
			p.expect(overflowing, "")
		}
		p.expect(playerFits, "true")
		p.expect(`document.querySelector("main").innerText.includes("start-cell")`, "false")

		p.expect(`[...document.querySelectorAll("th")].filter(th => th.offsetHeight > 0).length`, "10")

		// A compiler's ^~~~ stays under its code, and the line that it blames is marked.
		p.open(filepath.Join(out, "en/a.html"))
		p.expect(`getComputedStyle(document.querySelector(".quote .code")).whiteSpace`, "pre")
		p.expect(`document.querySelector(".listing .marked").dataset.line`, "1")

		// A link opens its result. Keys play the game that is on the screen, and no other.
		p.open(filepath.Join(out, "en.html"))
		other := p.eval(fmt.Sprintf(clockOf, 2))
		p.tabTo(`.tallies a[href="#solution-1"]`)
		p.keys(kb.Enter)
		p.await(`document.activeElement.matches("#solution-1[open] summary")`, "true")
		p.tabTo("#solution-1 [data-do=play]")
		p.keys(kb.Home, kb.ArrowRight)
		p.expect(fmt.Sprintf(clockOf, 1)+`.split(" ")[0]`, "1")
		p.expect(fmt.Sprintf(clockOf, 2), other)
		p.eval(`scrollTo(0, 0)`)
		p.keys(kb.End)
		p.await(`scrollY > 0`, "true")
		p.expect(fmt.Sprintf(clockOf, 1)+`.split(" ")[0]`, "1")

		p.open(filepath.Join(out, "en.html") + "#solution-2")
		p.await(`[...document.querySelectorAll("details[open]")].map(d => d.id)`, "solution-2")
	})
}
