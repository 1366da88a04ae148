package mistake

import (
	"sync"
)

// ExtraOutput is the one mistake that is not in the game, and so is found without a search.
const ExtraOutput ID = "extra-output"

// catalogue lists the mistakes, those seen most often first. Where two give the
// same answers the earlier is named, so one that needs a clue stands before the one
// that tells only of the behaviour.
var catalogue = sync.OnceValue(func() []entry {
	return []entry{
		{"start-cell-not-body", startUnmarked, msgMistakeStartCellNotBody, msgMistakeStartCellNotBodyFix, []Tag{MarkStart}},
		{"step-limit", stepLimits, msgMistakeStepLimit, msgMistakeStepLimitFix, []Tag{Bound}},
		{"stops-after-last-turn", stopsAfterLastTurn, msgMistakeStopsAfterLastTurn, msgMistakeStopsAfterLastTurnFix, []Tag{Guard, Bound}},
		{"times-are-durations", timesAreDurations, msgMistakeTimesAreDurations, msgMistakeTimesAreDurationsFix, []Tag{Delete, Name}},
		{"apple-cell-not-body", appleCellUnmarked, msgMistakeAppleCellNotBody, msgMistakeAppleCellNotBodyFix, []Tag{SetCell, Constant}},
		{"tail-guessed", tailGuesses, msgMistakeTailGuessed, msgMistakeTailGuessedFix, nil},
		{"recursion-depth", stackDepths, msgMistakeRecursionDepth, msgMistakeRecursionDepthFix, []Tag{Bound}},
		{"apple-not-removed", applesNotRemoved, msgMistakeAppleNotRemoved, msgMistakeAppleNotRemovedFix, []Tag{SetCell}},
		{"no-apples-after-last-turn", noApplesAfterLastTurn, msgMistakeNoApplesAfterLastTurn, msgMistakeNoApplesAfterLastTurnFix, nil},
		{"apples-transposed", applesTransposed, msgMistakeApplesTransposed, msgMistakeApplesTransposedFix, []Tag{Swap}},
		{"no-self-collision", noSelfCollision, msgMistakeNoSelfCollision, msgMistakeNoSelfCollisionFix, []Tag{Wall, Stop, SetCell, Branch}},
		{"negative-direction", negativeDirections, msgMistakeNegativeDirection, msgMistakeNegativeDirectionFix, []Tag{Wrap}},
		{"tail-moves-first", tailMovesFirst, msgMistakeTailMovesFirst, msgMistakeTailMovesFirstFix, []Tag{Order, Compare, Bound, MarkStart}},
		{"apples-zero-based", applesShifted, msgMistakeApplesZeroBased, msgMistakeApplesZeroBasedFix, []Tag{Offset}},
		{"rows-shared", rowsShared, msgMistakeRowsShared, msgMistakeRowsSharedFix, []Tag{Alias}},
		{"board-read-before-wall", boardReadBeforeWall, msgMistakeBoardReadBeforeWall, msgMistakeBoardReadBeforeWallFix, []Tag{Order}},
		{"wall-off-by-one", wallsOffByOne, msgMistakeWallOffByOne, msgMistakeWallOffByOneFix, []Tag{Compare, Offset}},
		{"turns-before-moving", turnsEarly, msgMistakeTurnsBeforeMoving, msgMistakeTurnsBeforeMovingFix, []Tag{Order, Offset}},
		{"answer-off-by-one", answersOff, msgMistakeAnswerOffByOne, msgMistakeAnswerOffByOneFix, []Tag{Offset, Constant}},
		{"turns-ignored", lettersMisread, msgMistakeTurnsIgnored, msgMistakeTurnsIgnoredFix, []Tag{Convert, Constant}},
		{"turns-mirrored", turnsMirrored, msgMistakeTurnsMirrored, msgMistakeTurnsMirroredFix, []Tag{Constant, Swap}},
		{ExtraOutput, extraOutput, msgMistakeExtraOutput, msgMistakeExtraOutputFix, []Tag{Debug}},
		{"first-turn-fatal", firstTurnFatal, msgMistakeFirstTurnFatal, msgMistakeFirstTurnFatalFix, []Tag{Constant}},
		{"crash-at-wall", crashesAtWalls, msgMistakeCrashAtWall, msgMistakeCrashAtWallFix, []Tag{Order, Compare, Wall}},
		{"only-first-turn", onlyFirstTurn, msgMistakeOnlyFirstTurn, msgMistakeOnlyFirstTurnFix, []Tag{Advance, Name}},
		{"last-turn-lost", lastTurnLost, msgMistakeLastTurnLost, msgMistakeLastTurnLostFix, []Tag{Offset, Compare}},
		{"later-turns-lost", laterTurnsLost, msgMistakeLaterTurnsLost, msgMistakeLaterTurnsLostFix, []Tag{Convert, Bound, Name}},
		{"turn-lost-when-eating", turnsLostWithMeals, msgMistakeTurnLostWhenEating, msgMistakeTurnLostWhenEatingFix, []Tag{Branch, Delete, Order}},
		{"turn-index-wrong", turnIndexWrong, msgMistakeTurnIndexWrong, msgMistakeTurnIndexWrongFix, []Tag{Advance, Order, Constant}},
		{"turns-late", turnsLate, msgMistakeTurnsLate, msgMistakeTurnsLateFix, []Tag{Order, Compare, Offset}},
		{"clock-off-by-one", clockOffByOne, msgMistakeClockOffByOne, msgMistakeClockOffByOneFix, []Tag{Constant, Order}},
		{"clock-drifts", clockDrifts, msgMistakeClockDrifts, msgMistakeClockDriftsFix, []Tag{Delete, Order}},
		{"first-turn-shortcut", firstTurnShortcuts, msgMistakeFirstTurnShortcut, msgMistakeFirstTurnShortcutFix, []Tag{Delete}},
		{"start-wrong", startsWrong, msgMistakeStartWrong, msgMistakeStartWrongFix, []Tag{Constant}},
		{"headings-out-of-order", headingsOutOfOrder, msgMistakeHeadingsOutOfOrder, msgMistakeHeadingsOutOfOrderFix, []Tag{Constant, Swap}},
		{"heading-entry-wrong", headingEntriesWrong, msgMistakeHeadingEntryWrong, msgMistakeHeadingEntryWrongFix, []Tag{Constant}},
		{"turn-rule-wrong", turnRulesWrong, msgMistakeTurnRuleWrong, msgMistakeTurnRuleWrongFix, []Tag{Constant, Wrap}},
		{"direction-not-wrapped", directionsNotWrapped, msgMistakeDirectionNotWrapped, msgMistakeDirectionNotWrappedFix, []Tag{Wrap, Constant}},
		{"tail-never-freed", tailNeverFreed, msgMistakeTailNeverFreed, msgMistakeTailNeverFreedFix, []Tag{SetCell, Method}},
		{"wrong-end-of-body", wrongEndOfBody, msgMistakeWrongEndOfBody, msgMistakeWrongEndOfBodyFix, []Tag{Method, Name}},
		{"body-starts-wrong", bodyStartsWrong, msgMistakeBodyStartsWrong, msgMistakeBodyStartsWrongFix, []Tag{MarkStart, Constant}},
		{"wrong-cell-freed", wrongCellFreed, msgMistakeWrongCellFreed, msgMistakeWrongCellFreedFix, []Tag{Swap, Name}},
		{"wrong-cell-for-head", wrongCellForHead, msgMistakeWrongCellForHead, msgMistakeWrongCellForHeadFix, []Tag{Swap, Name}},
		{"apple-cell-not-queued", appleCellNotQueued, msgMistakeAppleCellNotQueued, msgMistakeAppleCellNotQueuedFix, []Tag{Order, Branch}},
		{"empty-cell-not-body", plainCellUnmarked, msgMistakeEmptyCellNotBody, msgMistakeAppleCellNotBodyFix, []Tag{SetCell, Order}},
		{"growth-wrong", growthWrong, msgMistakeGrowthWrong, msgMistakeGrowthWrongFix, []Tag{Compare, Name}},
		{"apples-deadly", applesDeadly, msgMistakeApplesDeadly, msgMistakeApplesDeadlyFix, []Tag{Constant, Compare}},
		{"apples-lost", applesLost, msgMistakeApplesLost, msgMistakeApplesLostFix, []Tag{Offset, Bound}},
		{"wall-missing", wallsMissing, msgMistakeWallMissing, msgMistakeWallMissingFix, []Tag{Wall, Compare}},
		{"array-too-small", arraysTooSmall, msgMistakeArrayTooSmall, msgMistakeArrayTooSmallFix, []Tag{Bound, Offset}},
		{"collision-does-not-end", collisionsDoNotEnd, msgMistakeCollisionDoesNotEnd, msgMistakeCollisionDoesNotEndFix, []Tag{Stop, Branch}},
		{"last-run-cut-short", lastRunsCutShort, msgMistakeLastRunCutShort, msgMistakeLastRunCutShortFix, []Tag{Bound, Compare}},
		{"reads-past-last-turn", readsPastLastTurn, msgMistakeReadsPastLastTurn, msgMistakeReadsPastLastTurnFix, []Tag{Guard}},
		{"last-run-differs", lastRunsDiffer, msgMistakeLastRunDiffers, msgMistakeLastRunDiffersFix, []Tag{Name, Offset}},
		{"input-misread", inputMisread, msgMistakeInputMisread, msgMistakeInputMisreadFix, []Tag{Order, Offset}},
		{"no-apples-mishandled", noApplesMishandled, msgMistakeNoApplesMishandled, msgMistakeNoApplesMishandledFix, []Tag{Constant}},
		{"no-meal-mishandled", noMealMishandled, msgMistakeNoMealMishandled, msgMistakeNoMealMishandledFix, []Tag{Initialise, Guard}},
		{"crash-at-one-step", crashesAtOneStep, msgMistakeCrashAtOneStep, msgMistakeCrashAtOneStepFix, []Tag{Method, Convert, Name}},
	}
})
