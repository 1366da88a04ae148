package report

import (
	"time"

	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/kattis"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/ui/tty"
)

var (
	msgPackageAsExpected = msg.New("as expected", "예상대로")
	msgPackageNotRun     = msg.New("it did not run", "실행하지 못했습니다")
	msgPackageNoCompile  = msg.New("it does not compile; see \"baem verify {0}\"", "컴파일되지 않습니다. 이유를 보려면: baem verify {0}")
	msgPackageSummary    = msg.New("{0} of {1|submission|submissions} did as expected on {2|case|cases}, with a time limit of {3}.", "제출 {1}개 중 {0}개가 예상대로입니다(테스트 {2}개, 시간 제한 {3}).")
	msgPackageCatch      = msg.New("This case catches {0} with {1}. Its answer is {2}; add it to data/secret:", "다음 입력을 data/secret 폴더에 넣으면 {0} 제출이 {1} 판정을 받습니다. 정답은 {2}입니다.")
	msgPackageNoCatch    = msg.New("{0} passes {1|case|cases} of baem's own too. It may be in the wrong folder.", "{0} 제출은 baem이 만든 입력 {1}개도 통과합니다. 폴더를 잘못 골랐는지 확인하세요.")
)

// Package is the check of a Kattis problem package.
type Package struct {
	Results   []kattis.Result
	Cases     int
	TimeLimit time.Duration
}

// Text words it.
func (p Package) Text(lang msg.Lang) []string {
	var rows [][]string
	var offers []string
	asExpected := 0
	for _, r := range p.Results {
		if r.AsExpected() {
			asExpected++
		}
		rows = append(rows, []string{string(r.Verdict), msg.Clean(r.Name), lang.Say(packageOutcome(r))})
		switch catch := r.Catch; {
		case catch == nil:
		case catch.Counterexample != nil:
			test := catch.Counterexample.Test
			offers = append(offers, "", lang.T(msgPackageCatch, r.Name, catch.Counterexample.Verdict, test.Answer))
			offers = append(offers, tty.Indent(msg.CleanLines(string(test.Input)))...)
		case catch.Verdict == judge.Accepted:
			offers = append(offers, "", lang.T(msgPackageNoCatch, r.Name, catch.Passed))
		}
	}
	lines := append(tty.Table(rows, ""), lang.T(msgPackageSummary, asExpected, len(p.Results), p.Cases, p.TimeLimit))
	return append(lines, offers...)
}

func packageOutcome(r kattis.Result) msg.Message {
	switch {
	case r.AsExpected():
		return msgPackageAsExpected
	case r.Verdict == judge.CompileError:
		return msgPackageNoCompile.With(r.Path)
	case r.Problem != nil:
		return msgPackageNotRun
	}
	return r.Why()
}

// Data is for JSON.
func (p Package) Data() any {
	type catch struct {
		Input   string        `json:"input"`
		Answer  int64         `json:"answer"`
		Verdict judge.Verdict `json:"verdict"`
	}
	type submission struct {
		Name       string           `json:"name"`
		Verdict    judge.Verdict    `json:"verdict"`
		AsExpected bool             `json:"as_expected"`
		Forbidden  string           `json:"forbidden_on,omitempty"`
		Missing    []kattis.Verdict `json:"missing,omitempty"`
		Catch      *catch           `json:"catch,omitempty"`
	}
	var all []submission
	for _, r := range p.Results {
		s := submission{Name: r.Name, Verdict: r.Verdict, AsExpected: r.AsExpected(), Forbidden: r.Forbidden, Missing: r.Missing}
		if r.Catch != nil && r.Catch.Counterexample != nil {
			found := r.Catch.Counterexample
			s.Catch = &catch{string(found.Test.Input), found.Test.Answer, found.Verdict}
		}
		all = append(all, s)
	}
	return map[string]any{"cases": p.Cases, "time_limit_ms": p.TimeLimit.Milliseconds(), "submissions": all}
}
