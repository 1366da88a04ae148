package kattis

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/lazy"
)

// A Verdict is one of the four that the format knows.
type Verdict string

const (
	accepted    Verdict = "AC"
	wrongAnswer Verdict = "WA"
	tooSlow     Verdict = "TLE"
	crashed     Verdict = "RTE"
)

func verdictOf(v judge.Verdict) Verdict {
	switch v {
	case judge.Accepted:
		return accepted
	case judge.WrongAnswer, judge.OutputLimit:
		return wrongAnswer
	case judge.TimeLimit:
		return tooSlow
	}
	return crashed
}

// A rule says what some submissions must do on some cases. An empty list asks nothing.
type rule struct {
	submissions, cases  string    // globs; "" is every case
	permitted, required []Verdict // on each case, and on at least one
}

func (r rule) covers(testCase string) bool { return r.cases == "" || matches(r.cases, testCase) }

func (r rule) permits(v Verdict) bool {
	return len(r.permitted) == 0 || slices.Contains(r.permitted, v)
}

// folderRules are what the format expects of its own folders.
func folderRules(isLegacy bool) map[string]rule {
	rules := map[string]rule{
		"accepted":            {permitted: []Verdict{accepted}},
		"rejected":            {required: []Verdict{wrongAnswer, tooSlow, crashed}},
		"wrong_answer":        {permitted: []Verdict{accepted, wrongAnswer}, required: []Verdict{wrongAnswer}},
		"time_limit_exceeded": {permitted: []Verdict{accepted, tooSlow}, required: []Verdict{tooSlow}},
		"run_time_error":      {permitted: []Verdict{accepted, crashed}, required: []Verdict{crashed}},
		"brute_force":         {permitted: []Verdict{accepted, tooSlow, crashed}, required: []Verdict{tooSlow, crashed}},
	}
	if isLegacy {
		rules["time_limit_exceeded"] = rule{permitted: []Verdict{accepted, wrongAnswer, tooSlow}, required: []Verdict{tooSlow}}
		rules["run_time_error"] = rule{required: []Verdict{crashed}}
	}
	return rules
}

// readRules lets submissions.yaml change the rules of the folders, and add others.
func readRules(file string, isLegacy bool) ([]rule, error) {
	var written map[string]map[string]any
	if err := readYAML(file, &written); err != nil {
		return nil, err
	}
	byFolder := folderRules(isLegacy)
	var rules []rule
	for _, glob := range slices.Sorted(maps.Keys(written)) {
		general := byFolder[glob]
		if !general.take(written[glob]) {
			return nil, msgBadVerdicts.Refuse(file, glob)
		}
		byFolder[glob] = general
		for _, cases := range slices.Sorted(maps.Keys(written[glob])) {
			keys, _ := written[glob][cases].(map[string]any)
			particular := rule{submissions: glob, cases: cases}
			if !particular.take(keys) {
				return nil, msgBadVerdicts.Refuse(file, glob)
			}
			rules = append(rules, particular)
		}
	}
	for _, glob := range slices.Sorted(maps.Keys(byFolder)) {
		general := byFolder[glob]
		general.submissions = glob
		rules = append(rules, general)
	}
	// Other keys, such as authors, expect nothing.
	return slices.DeleteFunc(rules, func(r rule) bool { return len(r.permitted)+len(r.required) == 0 }), nil
}

// take sets the lists that are among the keys, and reports whether they are lists of verdicts.
func (r *rule) take(keys map[string]any) bool {
	for key, list := range map[string]*[]Verdict{"permitted": &r.permitted, "required": &r.required} {
		if keys[key] == nil {
			continue
		}
		items, _ := keys[key].([]any)
		*list = nil
		for _, verdict := range []Verdict{accepted, wrongAnswer, tooSlow, crashed} {
			if slices.Contains(items, any(string(verdict))) {
				*list = append(*list, verdict)
			}
		}
		if len(items) == 0 || len(*list) != len(items) {
			return false
		}
	}
	return true
}

var braces = lazy.Regexp(`^(.*)\{([^{}]*)\}(.*)$`)

// matches reports whether a glob, which may have {choices}, names a path or a folder above it.
func matches(glob, name string) bool {
	if parts := braces().FindStringSubmatch(glob); parts != nil {
		return slices.ContainsFunc(strings.Split(parts[2], ","), func(choice string) bool { return matches(parts[1]+choice+parts[3], name) })
	}
	for ; name != "." && name != "/"; name = path.Dir(name) {
		if matched, _ := path.Match(glob, name); matched {
			return true
		}
	}
	return false
}
