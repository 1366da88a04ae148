package verify

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/baem-dev/baem/internal/class"
	"github.com/baem-dev/baem/internal/explain"
	"github.com/baem-dev/baem/internal/explain/diagnose"
	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/judge"
	"github.com/baem-dev/baem/internal/judge/oracle"
	"github.com/baem-dev/baem/internal/lang"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/program"
)

// A session is the work on one solution.
type session struct {
	Verifier
	work  class.Work
	jobs  int  // its share of the Verifier's
	alone bool // it is the only solution

	progress func(stage msg.Message, done, total int) // the stage is given the solution's name
	reach    func(Stage)                              // publishes the result

	began   time.Time
	result  Result
	program *program.Program // may be set although the build failed
	checked *checkedBuild
	judge   *judge.Judge // of the program; it has learnt how long a run takes

	explanation explain.Explanation
}

func (s *session) run(ctx context.Context) error {
	s.began = time.Now()
	s.readSource()
	s.result = Result{
		Name: s.work.Name, Student: s.work.Student, Path: s.work.Path, Content: s.work.Content,
		Provenance: s.work.Provenance, Warnings: s.work.Warnings, OnlyHint: s.OnlyHint,
	}
	s.checked = s.newCheckedBuild(ctx, s.work.Content)
	defer s.close()

	if err := s.perform(ctx, s.examine); err != nil {
		return err
	}
	s.reach(Explained)
	if s.Fix {
		if err := s.patch(ctx); err != nil {
			return err
		}
	}
	if err := s.perform(ctx, s.climb); err != nil {
		return err
	}
	s.reach(Done)
	return nil
}

// readSource reads the file once, so that every stage has the same text. If that fails,
// the build says why.
func (s *session) readSource() {
	if s.work.Content != nil || s.work.Path == "" {
		return
	}
	if content, err := files.Read(s.work.Path, program.MaxSource); err == nil {
		s.work.Content = content
	}
}

// perform returns only the errors that concern every solution.
func (s *session) perform(ctx context.Context, stage func(context.Context) error) error {
	err := stage(ctx)
	_, baemsFault := errors.AsType[*oracle.Disagreement](err)
	if baemsFault || ctx.Err() != nil {
		return cmp.Or(ctx.Err(), err)
	}
	if err != nil {
		s.giveUp(err)
	}
	return nil
}

func (s *session) close() {
	s.checked.close()
	if s.program != nil {
		s.program.Close()
	}
}

// giveUp notes an error that concerns this solution only. A verdict that has been
// given stands.
func (s *session) giveUp(err error) {
	s.result.Problem = err
	if s.result.Stage >= Judged {
		return
	}
	s.result.Outcome = judge.Outcome{Verdict: judge.Skipped}
	if _, ok := errors.AsType[*lang.CompileError](err); ok {
		s.result.Verdict = judge.CompileError
	}
}

// examine builds, judges and explains.
func (s *session) examine(ctx context.Context) error {
	err := s.build(ctx)
	if refusal, ok := errors.AsType[*lang.CompileError](err); ok {
		s.lookPastClash(ctx, refusal)
	}
	if err != nil {
		return err
	}
	s.judge = s.judgeOf(s.program)
	options := judge.Options{All: s.All, Progress: func(done, total int) { s.progress(judge.StageRun, done, total) }}
	s.result.Outcome, err = s.judge.Run(ctx, s.Plan, options)
	if err == nil && s.result.Failure == nil && s.isInClass() {
		err = s.tryOwnCases(ctx, options)
	}
	if err != nil {
		return err
	}
	if s.result.Failure == nil {
		err = s.checkPass(ctx) // It may yet fail the program.
	}
	s.reach(Judged)
	s.passOnSuspicions()

	switch failure := s.result.Failure; {
	case failure == nil:
	case failure.Run.Crash.MissingModule != "":
		err = s.missingModule(*failure)
	default:
		err = s.explain(ctx)
	}
	if s.result.Varies != nil {
		s.warn("answers-vary", msgWarnAnswersVary)
	}
	if s.result.Unrepeated != nil {
		s.warn("not-repeated", msgWarnNotRepeated)
	}
	return err
}

func (s *session) missingModule(failure judge.Attempt) error {
	var where msg.Message
	if line := failure.Run.Crash.Line; line > 0 {
		s.result.Crash = s.placeOf(failure)
		where = msgRunLoadedAt.With(line)
	}
	return msgRunMissingModule.With(failure.Run.Crash.MissingModule, where)
}

func (s *session) build(ctx context.Context) (err error) {
	if s.work.Problem != nil {
		return s.work.Problem
	}
	s.progress(msgStageBuild, 0, 1)
	// A build that may not be needed is begun early only on a core that is free.
	if s.alone && s.jobs > 1 {
		s.checked.start()
	}
	s.program, err = s.Builder.Build(ctx, s.work.Source)
	if s.program != nil {
		s.result.Language = s.program.Language
		s.result.Limits = s.program.Limits
		s.result.Warnings = slices.Concat(s.result.Warnings, s.program.Warnings)
	}
	if s.program != nil && s.program.File != nil && !s.alone {
		s.result.fingerprint = fingerprint(s.program.File)
	}
	return err
}

// judgeOf returns a judge that treats a program as the user's own is treated.
func (s *session) judgeOf(p *program.Program) *judge.Judge {
	return &judge.Judge{
		Program: p, Limits: p.Limits, Jobs: s.jobs, LastLine: s.LastLine,
		Warm: s.Warm && p.CanRunWarm(), OrderMayVary: p.OrderMayVary,
	}
}

func (s *session) explainerOf(p *program.Program, j *judge.Judge) explain.Explainer {
	return explain.Explainer{Judge: j, Progress: s.progress, Subject: diagnose.Subject{Language: p.Language, File: p.File}}
}

func (s *session) explain(ctx context.Context) error {
	explainer := s.explainerOf(s.program, s.judge)
	explainer.Found = func(c explain.Counterexample) {
		s.result.Counterexample = &c
		s.reach(Shrunk)
	}
	explanation, err := explainer.Explain(ctx, *s.result.Failure)
	if err != nil {
		return err
	}
	return s.adopt(ctx, explanation)
}

// adopt puts an explanation in the result, with the line at which its counterexample goes wrong.
func (s *session) adopt(ctx context.Context, explanation explain.Explanation) error {
	s.explanation = explanation
	s.result.Counterexample = &explanation.Counterexample
	s.result.Finding = explanation.Finding
	s.result.Symptom = explanation.Symptom
	s.result.Varies = cmp.Or(s.result.Varies, explanation.Varies)
	shown := explanation.Counterexample.Attempt
	s.result.LastLineHelps = shown.Verdict == judge.WrongAnswer && judge.Read(shown.Output).LastLineHelps
	misreading, err := s.explainerOf(s.program, s.judge).Misreading(ctx, shown)
	if err != nil {
		return err
	}
	if misreading != nil {
		// The game has not begun, so a mistake in it could only fit by chance.
		s.result.Symptom = misreading
		s.result.Finding = diagnose.Finding{}
	}
	return s.locate(ctx, shown)
}

func (s *session) warn(id string, words msg.Message) {
	if slices.ContainsFunc(s.result.Warnings, func(w lang.Warning) bool { return w.ID == id }) {
		return
	}
	s.result.Warnings = append(slices.Clip(s.result.Warnings), lang.Warning{ID: id, Words: words})
}
