package e2e

import (
	"context"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// The screen of a small phone, less the browser's own bars.
const phoneWidth, phoneHeight = 390, 660

// A browser shows local files at the size of a phone.
type browser interface {
	visit(url string) error
	evaluate(script string) (string, error)
	press(key string) error // a character, or one of package kb
	paste() error
}

// A page is a browser in a test, which ends when the browser fails.
type page struct {
	*testing.T
	browser
}

// inEachBrowser runs a test in Chromium and in Firefox.
func inEachBrowser(t *testing.T, test func(page)) {
	t.Run("chromium", func(t *testing.T) { test(page{t, startChromium(t)}) })
	t.Run("firefox", func(t *testing.T) { test(page{t, startFirefox(t)}) })
}

// installed returns the first of some programs that there is, and needs the last otherwise.
func installed(t *testing.T, names ...string) string {
	t.Helper()
	var name string
	for _, name = range names {
		if _, err := exec.LookPath(name); err == nil {
			break
		}
	}
	need(t, name)
	return name
}

// open shows a file, whose path may end in a fragment.
func (p page) open(path string) {
	p.Helper()
	for _, url := range []string{"about:blank", "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/")} {
		if err := p.visit(url); err != nil {
			p.Fatal(err)
		}
	}
	// WebKit's toolbar keeps its window a little wider than the others'.
	p.expect("innerWidth < 450", "true")
}

func (p page) keys(keys ...string) {
	p.Helper()
	for _, key := range keys {
		if err := p.press(key); err != nil {
			p.Fatal(err)
		}
	}
}

// tabTo presses Tab until an element has the focus, which must then be visible.
func (p page) tabTo(selector string) {
	p.Helper()
	for range 60 {
		p.keys(kb.Tab)
		if p.eval("document.activeElement.matches("+strconv.Quote(selector)+")") == "true" {
			// With no window manager, WebKit's window is never the active one, and draws no focus.
			p.expect(`!document.activeElement.matches(":focus") ||
				(s => s.outlineStyle !== "none" && parseFloat(s.outlineWidth) >= 2)(getComputedStyle(document.activeElement))`, "true")
			return
		}
	}
	p.Fatalf("Tab never reaches %s", selector)
}

func (p page) eval(script string) string {
	p.Helper()
	text, err := p.evaluate("String(" + script + ")")
	if err != nil {
		p.Fatal(err)
	}
	return text
}

func (p page) expect(script, want string) {
	p.Helper()
	if got := p.eval(script); got != want {
		p.Errorf("%s is %q, want %q", script, got, want)
	}
}

// await is expect for what a page does in a later frame.
func (p page) await(script, want string) {
	p.Helper()
	eventually(p.T, script+" is "+want, func() bool { return p.eval(script) == want })
}

// Any message on the console of chromium fails the test; a blocked request to the
// network would be one.
type chromium struct{ ctx context.Context }

func startChromium(t *testing.T) chromium {
	t.Helper()
	program := installed(t, "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"), chromedp.WSURLReadTimeout(2*time.Minute))
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	var listener sync.WaitGroup
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		stop()
		listener.Wait()
	})
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(phoneWidth, phoneHeight)); err != nil {
		t.Fatal(err)
	}
	console := chromedp.Console(ctx)
	listener.Go(func() {
		for message, err := range console {
			if err == nil {
				t.Errorf("console: %+v", message)
			}
		}
	})
	return chromium{ctx}
}

func (c chromium) visit(url string) error { return chromedp.Do(c.ctx, chromedp.Navigate(url)) }

func (c chromium) press(key string) error { return chromedp.Do(c.ctx, chromedp.KeyEvent(key)) }

func (c chromium) evaluate(script string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](script))
}

func (c chromium) paste() error {
	return chromedp.Do(c.ctx, chromedp.KeyEvent("v", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
}
