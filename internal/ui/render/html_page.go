package render

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"strings"

	"github.com/baem-dev/baem/internal/msg"
)

//go:embed page
var pageFiles embed.FS

// A Page is the content of a web page that needs no other file.
type Page struct {
	// Template defines "title" and "body". In it {{template "player" PICTURE}} places
	// a player, {{template "input" TEXT}} a case that can be copied, and {{t NAME}}
	// one of the Words.
	Template string
	Words    map[string]msg.Message
	Lang     msg.Lang
}

// Write fills the page with data.
func (p Page) Write(w io.Writer, data any) error {
	words := map[string]msg.Message{
		"theme": msgPageTheme, "no-script": msgPageNoScript, "keys": msgPageKeys,
		"input": msgPageInput, "long-input": msgPageLongInput, "copy": msgPageCopy, "copied": msgPageCopied,
		"play": msgPagePlay, "start": msgPageStart, "back": msgPageBack, "forward": msgPageForward, "end": msgPageEnd,
		"turn": msgPageTurn, "apple": msgPageApple, "split": msgPageSplit, "whole": msgPageWhole,
		"second": msgPageSecond, "speed": msgPageSpeed,
		"is-head": msgPageIsHead, "is-body": msgPageIsBody, "is-apple": msgPageIsApple,
		"is-fatal": msgPageIsFatal, "is-unmarked": msgPageIsUnmarked,
	}
	maps.Copy(words, p.Words)
	page, err := template.New("page").Funcs(template.FuncMap{
		"t": func(name string) (string, error) {
			if words[name].IsZero() {
				return "", fmt.Errorf("a page has no words named %q", name)
			}
			return p.Lang.Say(words[name]), nil
		},
		"lang":   func() msg.Lang { return p.Lang },
		"style":  func() template.CSS { return template.CSS(assets("page.css")) },
		"script": func() template.JS { return template.JS(assets("board.js", "player.js", "page.js")) },
	}).Parse(assets("page.html") + p.Template)
	if err != nil {
		return err
	}
	return page.Execute(w, data)
}

func assets(names ...string) string {
	var joined strings.Builder
	for _, name := range names {
		text, _ := pageFiles.ReadFile("page/" + name) // They are embedded.
		joined.Write(text)
	}
	return joined.String()
}
