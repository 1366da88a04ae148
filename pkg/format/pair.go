package format

import (
	"path"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
)

// A role is what a file's name says that it is.
type role int

const (
	unrelated  role = iota
	maybeInput      // text, which may hold cases
	inputFile
	answerFile
	cphFile
)

var (
	inputWords  = []string{"in", "inp", "input", "inputs", "입력"}
	answerWords = []string{"out", "output", "outputs", "ans", "answer", "answers", "expect", "expected", "출력", "정답"}

	word = lazy.Regexp(`(?i)[a-z]+|입력|출력|정답`)

	// Only a number goes before it, since a C library ends in .a too.
	polygonAnswer = lazy.Regexp(`(?i)(^|/)\d+\.a$`)

	// A Kattis package tests its own validators with these groups.
	validatorGroup = lazy.Regexp(`(^|/)(invalid_(input|output|answer)s?|data/invalid_[^/]*|valid_outputs?)/`)
)

func roleOfWord(word string) role {
	lower := strings.ToLower(word)
	switch {
	case slices.Contains(inputWords, lower):
		return inputFile
	case slices.Contains(answerWords, lower):
		return answerFile
	}
	return unrelated
}

func roleOf(name string) role {
	ending := strings.ToLower(path.Ext(name))
	base := strings.ToLower(path.Base(name))
	byEnding := roleOfWord(strings.TrimPrefix(ending, "."))
	switch {
	case validatorGroup().MatchString(name):
		return unrelated
	case byEnding != unrelated:
		return byEnding
	case polygonAnswer().MatchString(name):
		return answerFile
	case ending == ".json" || ending == ".prob":
		return cphFile
	case !slices.Contains([]string{".txt", ".md", ".markdown", ""}, ending):
		return unrelated
	case ending == ".txt" && strings.HasPrefix(base, "input"):
		return inputFile
	case ending == ".txt" && strings.HasPrefix(base, "output"):
		return answerFile
	}
	// The last word that tells decides, as in out/1.txt and 1_expected.txt.
	for _, word := range slices.Backward(word().FindAllString(name, -1)) {
		switch roleOfWord(word) {
		case answerFile:
			return answerFile
		case inputFile:
			return maybeInput
		}
	}
	return maybeInput
}

var exactMark = lazy.Regexp(`(?i)^(?:in|out)put([^/]*)\.txt$`)

// exactKey is shared by NAME.in and NAME.out, and by input1.txt and output1.txt.
func exactKey(name string) string {
	folder, base := path.Split(name)
	if match := exactMark().FindStringSubmatch(base); match != nil {
		return folder + "/" + strings.ToLower(match[1])
	}
	if ending := path.Ext(name); roleOfWord(strings.TrimPrefix(ending, ".")) != unrelated {
		return strings.TrimSuffix(name, ending)
	}
	return ""
}

var separators = lazy.Regexp(`[-_./ ]+`)

// looseKey is the name without the words that tell inputs from answers. It is
// shared by in/1.txt and out/1.txt, by case_7.txt and case_7.ans, and by 01 and 01.a.
func looseKey(name string) string {
	name = strings.TrimSuffix(strings.ToLower(name), ".txt")
	if polygonAnswer().MatchString(name) {
		name = strings.TrimSuffix(name, ".a")
	}
	name = word().ReplaceAllStringFunc(name, func(word string) string {
		if roleOfWord(word) != unrelated {
			return " "
		}
		return word
	})
	return "/" + strings.TrimSpace(separators().ReplaceAllString(name, " "))
}

// pairUp gives each input its answer files. An answer that would suit two inputs
// goes to neither.
func pairUp(files []*treeFile) {
	paired := map[*treeFile]bool{}
	for _, keyOf := range []func(string) string{exactKey, looseKey} {
		inputs := map[string][]*treeFile{}
		for _, file := range files {
			if file.role == inputFile || file.role == maybeInput {
				key := keyOf(file.name)
				inputs[key] = append(inputs[key], file)
			}
		}
		for _, file := range files {
			if file.role != answerFile || paired[file] {
				continue
			}
			key := keyOf(file.name)
			if suited := inputs[key]; key != "" && len(suited) == 1 {
				suited[0].answers = append(suited[0].answers, file)
				paired[file] = true
			}
		}
	}
}
