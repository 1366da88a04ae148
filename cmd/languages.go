package cmd

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lang"
)

// The settings under "languages" have no flags, and so have their parsers here.

var languageFields = []string{"extensions", "compile", "run", "time", "memory"}

// An environmentText may hold a list, as a JSON array.
type environmentText string

func (s *settings) languageKeys() []string {
	var keys []string
	for _, l := range s.allLanguages() {
		for _, field := range languageFields {
			keys = append(keys, "languages."+l.Name+"."+field)
		}
	}
	return keys
}

func (s *settings) languageNamed(name string) *lang.Language {
	i := slices.IndexFunc(s.allLanguages(), func(l lang.Language) bool { return l.Name == name })
	if i < 0 {
		i = len(s.languages)
		s.languages = append(s.languages, lang.Language{Name: name, Time: lang.ContestTime, Memory: lang.ContestMemory})
	}
	return &s.languages[i]
}

func setLanguageField(l *lang.Language, field string, raw any) (err error) {
	switch field {
	case "time":
		l.Time, err = parseScalar(raw, parseDuration)
	case "memory":
		l.Memory, err = parseScalar(raw, parseMemory)
	case "compile":
		l.Compile, err = parseList(raw)
	case "run":
		l.Run, err = parseList(raw)
	default:
		l.Extensions, err = parseList(raw)
		for i, extension := range l.Extensions {
			l.Extensions[i] = "." + strings.ToLower(strings.TrimPrefix(extension, "."))
		}
	}
	return err
}

func parseScalar[T any](raw any, parse func(string) (T, error)) (value T, err error) {
	err = setScalar(raw, func(text string) (err error) {
		value, err = parse(text)
		return err
	})
	return value, err
}

func languageField(l lang.Language, field string) any {
	return map[string]any{"extensions": l.Extensions, "compile": l.Compile, "run": l.Run, "time": l.Time.String(), "memory": l.Memory}[field]
}

func parseList(raw any) ([]string, error) {
	if text, ok := raw.(environmentText); ok {
		decoder := json.NewDecoder(strings.NewReader(string(text)))
		decoder.UseNumber() // A number keeps its text.
		if err := decoder.Decode(&raw); err != nil || decoder.More() {
			return nil, msgValueList
		}
	}
	items, ok := raw.([]any)
	if !ok {
		return nil, msgValueList
	}
	list := make([]string, len(items))
	for i, item := range items {
		// YAML reads a bare {source} as a map.
		if bare, isMap := item.(map[string]any); isMap && len(bare) == 1 {
			for name := range bare {
				item = "{" + name + "}"
			}
		}
		word, err := parseScalar(item, func(text string) (string, error) { return text, nil })
		if err != nil {
			return nil, msgValueList
		}
		list[i] = word
	}
	return list, nil
}

func (s *settings) checkLanguages() error {
	for _, l := range s.languages {
		origin := ""
		for _, field := range languageFields {
			origin = cmp.Or(origin, s.origins[fmt.Sprint("languages.", l.Name, ".", field)])
		}
		if origin != "" && (len(l.Run) == 0 || len(l.Extensions) == 0 && l.Replaces == "") {
			return msgConfigLanguage.Refuse(origin, l.Name)
		}
	}
	return nil
}
