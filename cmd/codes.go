package cmd

import (
	"strings"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/format"
	"github.com/baem-dev/baem/pkg/gen"
)

// The packages under pkg/ report by code and leave the words to their callers.

func syntaxMessage(e *format.SyntaxError) msg.Message {
	words := map[format.Problem]msg.Message{
		format.NoCase: msgInputNoCase, format.ControlByte: msgInputControlByte,
		format.TokenTooLong: msgInputTokenTooLong, format.TooMuchText: msgInputTooMuchText,
		format.CaseTooLarge: msgInputCaseTooLarge, format.NotWhole: msgInputNotWhole,
		format.DataInLabel: msgInputDataInLabel, format.StrayData: msgInputStrayData,
		format.LongLine: msgInputLongLine, format.WantAppleCount: msgInputWantAppleCount,
		format.WantApple: msgInputWantApple, format.WantTurnCount: msgInputWantTurnCount,
		format.WantTurn: msgInputWantTurn, format.ExtraTurn: msgInputExtraTurn,
		format.CutShort: msgInputCutShort, format.SizeRange: msgInputSizeRange,
		format.AppleCountRange: msgInputAppleCountRange, format.TurnCountRange: msgInputTurnCountRange,
		format.SecondRange: msgInputSecondRange, format.NumberTooLarge: msgInputNumberTooLarge,
		format.AppleOffBoard: msgInputAppleOffBoard, format.AppleAtZero: msgInputAppleAtZero,
		format.AppleOnStart: msgInputAppleOnStart, format.SecondNotLater: msgInputSecondNotLater,
		format.UnknownLetter: msgInputUnknownLetter, format.LetterR: msgInputLetterR,
		format.DuplicateApple: msgInputDuplicateApple, format.UnclearAnswer: msgInputUnclearAnswer,
		format.UnreadAnswer: msgInputUnreadAnswer, format.NotExact: msgInputNotExact,
		format.NotOneCase: msgInputNotOneCase, format.BadAnswer: msgInputBadAnswer,
		format.BadJSON: msgInputBadJSON, format.TooFewAnswers: msgInputTooFewAnswers,
		format.FileTooLarge: msgInputFileTooLarge,
	}
	return msgAtLine.With(e.File, e.Line, words[e.Problem].With(e.Args...))
}

func requestMessage(e *gen.RequestError) msg.Message {
	words := map[gen.Reason]msg.Message{
		gen.UnknownShape: msgRequestUnknownShape, gen.BadRange: msgRequestBadRange,
		gen.TooManyApples: msgRequestTooManyApples, gen.NeedsMore: msgRequestNeedsMore,
		gen.NoFit: msgRequestNoFit,
	}
	return words[e.Reason].With(e.Args...)
}

func shapeMessage(shape string) msg.Message {
	return map[string]msg.Message{
		"after-last-turn": msgShapeAfterLastTurn, "bounds": msgShapeBounds, "early-death": msgShapeEarlyDeath,
		"full-board": msgShapeFullBoard, "huge-chase": msgShapeHugeChase, "huge-comb": msgShapeHugeComb,
		"huge-laps": msgShapeHugeLaps, "huge-spirals": msgShapeHugeSpirals, "huge-stairs": msgShapeHugeStairs,
		"huge-wander": msgShapeHugeWander, "hungry": msgShapeHungry, "longest": msgShapeLongest,
		"mix": msgShapeMix, "pacing": msgShapePacing, "re-enter": msgShapeReEnter,
		"return-to-start": msgShapeReturnToStart, "spiral": msgShapeSpiral, "tail-chase": msgShapeTailChase,
		"uniform": msgShapeUniform, "wander": msgShapeWander,
	}[shape]
}

// someOf lists names, and only counts those that a line has no room for.
func someOf(names []string) msg.Message {
	const most = 10
	if len(names) > most {
		return msgAndMore.With(strings.Join(names[:most], ", "), len(names)-most)
	}
	return msg.Plain.With(strings.Join(names, ", "))
}
