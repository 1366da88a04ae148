package report

import (
	"crypto/sha256"
	"encoding/csv"
	"encoding/hex"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/text"
	"github.com/baem-dev/baem/internal/verify"
)

// This file reads what an earlier run wrote, so that grading again loses no mark and
// leaves no page that is out of date.

var (
	countedOnPage = lazy.Regexp(`data-counted="([^"]*)"`)
	tracesOnPage  = lazy.Regexp(`data-traces="([^"]*)"`)
)

// earlier returns the text of a file, or "" if there is none to read.
func earlier(path string) string {
	const mostBytes = 256 << 20
	content, _ := files.Read(path, mostBytes)
	return text.Decode(content)
}

// MarksDropped counts the marks in a report or a file of marks that this run has not
// given again, as it has not graded the work that they were for.
func (r Report) MarksDropped(path string) int {
	graded := map[string]bool{}
	for _, s := range r.Book.Students {
		for _, result := range s.Results {
			// Beside another argument, a work's name begins with that of its own.
			for name, more := msg.Clean(result.Name), s.Mark != nil; more; _, name, more = strings.Cut(name, "/") {
				graded[name] = true
			}
		}
	}
	dropped := 0
	for _, name := range countedIn(earlier(path)) {
		if !graded[name] && !graded[strings.TrimPrefix(name, "'")] {
			dropped++
		}
	}
	return dropped
}

// countedIn returns the works that have a mark on a class's page or in a CSV file.
func countedIn(content string) []string {
	var names []string
	if strings.HasPrefix(content, "<") {
		for _, match := range countedOnPage().FindAllStringSubmatch(content, -1) {
			names = append(names, html.UnescapeString(match[1]))
		}
		return names
	}
	rows, err := csv.NewReader(strings.NewReader(content)).ReadAll()
	if err != nil || len(rows) == 0 {
		return nil
	}
	file, mark := markColumns(rows[0])
	for _, row := range rows[1:] {
		if file >= 0 && row[file] != "" && row[mark] != "" {
			names = append(names, row[file])
		}
	}
	return names
}

// markColumns returns where a CSV file of baem's has the work and its mark, or -1.
func markColumns(headings []string) (file, mark int) {
	const fileAfterMark = 2
	for _, language := range []msg.Lang{msg.English, msg.Korean} {
		r := Report{Lang: language}
		if slices.Equal(headings, r.columns(msgCSVColumns)) {
			return 0, len(headings) - 1
		}
		own := r.columns(msgMarksColumns)
		for at := len(headings) - len(own); at >= 0; at-- {
			if slices.Equal(headings[at:at+len(own)], own) {
				return at + fileAfterMark, at
			}
		}
	}
	return -1, -1
}

// tracesOf returns what a page is known by. They are hashes, since a page tells its reader
// nothing of the teacher's folders.
func tracesOf(results []verify.Result) []string {
	var hashes []string
	for _, result := range results {
		for _, trace := range result.Traces {
			hash := sha256.Sum256([]byte(trace))
			hashes = append(hashes, hex.EncodeToString(hash[:8]))
		}
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}

// PagesInTheWay returns the names of the pages in a folder that must make way for this
// run's: a student's own under another name, and a namesake's where theirs will go.
func (r Report) PagesInTheWay(folder string, paths map[string]string) []string {
	graded := tracesOf(r.Results)
	coming := map[string][]string{}
	for _, s := range r.Book.Students {
		if hasResults(s) {
			coming[filepath.Base(paths[s.Name])] = tracesOf(s.Results)
		}
	}
	var names []string
	items, _ := os.ReadDir(folder) // A new folder has no pages.
	for _, item := range items {
		if filepath.Ext(item.Name()) != ".html" {
			continue
		}
		match := tracesOnPage().FindStringSubmatch(earlier(filepath.Join(folder, item.Name())))
		if match == nil || match[1] == "" {
			continue
		}
		isAmong := func(traces []string) bool {
			return slices.ContainsFunc(strings.Fields(match[1]), func(trace string) bool { return slices.Contains(traces, trace) })
		}
		own, isTaken := coming[item.Name()]
		if isTaken && !isAmong(own) || !isTaken && isAmong(graded) {
			names = append(names, item.Name())
		}
	}
	return names
}
