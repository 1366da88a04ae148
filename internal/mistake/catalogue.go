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
		{"start-cell-not-body", startUnmarked, msgMistakeStartCellNotBody, msgMistakeStartCellNotBodyFix, "mark-start"},
		{"step-limit", stepLimits, msgMistakeStepLimit, msgMistakeStepLimitFix, "bound"},
		{"stops-after-last-turn", stopsAfterLastTurn, msgMistakeStopsAfterLastTurn, msgMistakeStopsAfterLastTurnFix, "guard bound"},
		{"times-are-durations", timesAreDurations, msgMistakeTimesAreDurations, msgMistakeTimesAreDurationsFix, "delete name"},
		{"apple-cell-not-body", appleCellUnmarked, msgMistakeAppleCellNotBody, msgMistakeAppleCellNotBodyFix, "set-cell constant"},
		{"tail-guessed", tailGuesses, msgMistakeTailGuessed, msgMistakeTailGuessedFix, ""},
		{"recursion-depth", stackDepths, msgMistakeRecursionDepth, msgMistakeRecursionDepthFix, "bound"},
		{"apple-not-removed", applesNotRemoved, msgMistakeAppleNotRemoved, msgMistakeAppleNotRemovedFix, "set-cell"},
		{"no-apples-after-last-turn", noApplesAfterLastTurn, msgMistakeNoApplesAfterLastTurn, msgMistakeNoApplesAfterLastTurnFix, ""},
		{"apples-transposed", applesTransposed, msgMistakeApplesTransposed, msgMistakeApplesTransposedFix, "swap"},
		{"no-self-collision", noSelfCollision, msgMistakeNoSelfCollision, msgMistakeNoSelfCollisionFix, "wall stop set-cell branch"},
		{"negative-direction", negativeDirections, msgMistakeNegativeDirection, msgMistakeNegativeDirectionFix, "wrap"},
		{"tail-moves-first", tailMovesFirst, msgMistakeTailMovesFirst, msgMistakeTailMovesFirstFix, "order compare bound mark-start"},
		{"apples-zero-based", applesShifted, msgMistakeApplesZeroBased, msgMistakeApplesZeroBasedFix, "offset"},
		{"rows-shared", rowsShared, msgMistakeRowsShared, msgMistakeRowsSharedFix, "alias"},
		{"board-read-before-wall", boardReadBeforeWall, msgMistakeBoardReadBeforeWall, msgMistakeBoardReadBeforeWallFix, "order"},
		{"wall-off-by-one", wallsOffByOne, msgMistakeWallOffByOne, msgMistakeWallOffByOneFix, "compare offset"},
		{"turns-before-moving", turnsEarly, msgMistakeTurnsBeforeMoving, msgMistakeTurnsBeforeMovingFix, "order offset"},
		{"answer-off-by-one", answersOff, msgMistakeAnswerOffByOne, msgMistakeAnswerOffByOneFix, "offset constant"},
		{"turns-ignored", lettersMisread, msgMistakeTurnsIgnored, msgMistakeTurnsIgnoredFix, "convert constant"},
		{"turns-mirrored", turnsMirrored, msgMistakeTurnsMirrored, msgMistakeTurnsMirroredFix, "constant swap"},
		{ExtraOutput, extraOutput, msgMistakeExtraOutput, msgMistakeExtraOutputFix, "debug"},
		{"first-turn-fatal", firstTurnFatal, msgMistakeFirstTurnFatal, msgMistakeFirstTurnFatalFix, "constant"},
		{"crash-at-wall", crashesAtWalls, msgMistakeCrashAtWall, msgMistakeCrashAtWallFix, "order compare wall"},
		{"only-first-turn", onlyFirstTurn, msgMistakeOnlyFirstTurn, msgMistakeOnlyFirstTurnFix, "advance name"},
		{"last-turn-lost", lastTurnLost, msgMistakeLastTurnLost, msgMistakeLastTurnLostFix, "offset compare"},
		{"later-turns-lost", laterTurnsLost, msgMistakeLaterTurnsLost, msgMistakeLaterTurnsLostFix, "convert bound name"},
		{"turn-lost-when-eating", turnsLostWithMeals, msgMistakeTurnLostWhenEating, msgMistakeTurnLostWhenEatingFix, "branch delete order"},
		{"turn-index-wrong", turnIndexWrong, msgMistakeTurnIndexWrong, msgMistakeTurnIndexWrongFix, "advance order constant"},
		{"turns-late", turnsLate, msgMistakeTurnsLate, msgMistakeTurnsLateFix, "order compare offset"},
		{"clock-off-by-one", clockOffByOne, msgMistakeClockOffByOne, msgMistakeClockOffByOneFix, "constant order"},
		{"clock-drifts", clockDrifts, msgMistakeClockDrifts, msgMistakeClockDriftsFix, "delete order"},
		{"first-turn-shortcut", firstTurnShortcuts, msgMistakeFirstTurnShortcut, msgMistakeFirstTurnShortcutFix, "delete"},
		{"start-wrong", startsWrong, msgMistakeStartWrong, msgMistakeStartWrongFix, "constant"},
		{"headings-out-of-order", headingsOutOfOrder, msgMistakeHeadingsOutOfOrder, msgMistakeHeadingsOutOfOrderFix, "constant swap"},
		{"heading-entry-wrong", headingEntriesWrong, msgMistakeHeadingEntryWrong, msgMistakeHeadingEntryWrongFix, "constant"},
		{"turn-rule-wrong", turnRulesWrong, msgMistakeTurnRuleWrong, msgMistakeTurnRuleWrongFix, "constant wrap"},
		{"direction-not-wrapped", directionsNotWrapped, msgMistakeDirectionNotWrapped, msgMistakeDirectionNotWrappedFix, "wrap constant"},
		{"tail-never-freed", tailNeverFreed, msgMistakeTailNeverFreed, msgMistakeTailNeverFreedFix, "set-cell method"},
		{"wrong-end-of-body", wrongEndOfBody, msgMistakeWrongEndOfBody, msgMistakeWrongEndOfBodyFix, "method name"},
		{"body-starts-wrong", bodyStartsWrong, msgMistakeBodyStartsWrong, msgMistakeBodyStartsWrongFix, "mark-start constant"},
		{"wrong-cell-freed", wrongCellFreed, msgMistakeWrongCellFreed, msgMistakeWrongCellFreedFix, "swap name"},
		{"wrong-cell-for-head", wrongCellForHead, msgMistakeWrongCellForHead, msgMistakeWrongCellForHeadFix, "swap name"},
		{"apple-cell-not-queued", appleCellNotQueued, msgMistakeAppleCellNotQueued, msgMistakeAppleCellNotQueuedFix, "order branch"},
		{"empty-cell-not-body", plainCellUnmarked, msgMistakeEmptyCellNotBody, msgMistakeAppleCellNotBodyFix, "set-cell order"},
		{"growth-wrong", growthWrong, msgMistakeGrowthWrong, msgMistakeGrowthWrongFix, "compare name"},
		{"apples-deadly", applesDeadly, msgMistakeApplesDeadly, msgMistakeApplesDeadlyFix, "constant compare"},
		{"apples-lost", applesLost, msgMistakeApplesLost, msgMistakeApplesLostFix, "offset bound"},
		{"wall-missing", wallsMissing, msgMistakeWallMissing, msgMistakeWallMissingFix, "wall compare"},
		{"array-too-small", arraysTooSmall, msgMistakeArrayTooSmall, msgMistakeArrayTooSmallFix, "bound offset"},
		{"collision-does-not-end", collisionsDoNotEnd, msgMistakeCollisionDoesNotEnd, msgMistakeCollisionDoesNotEndFix, "stop branch"},
		{"last-run-cut-short", lastRunsCutShort, msgMistakeLastRunCutShort, msgMistakeLastRunCutShortFix, "bound compare"},
		{"reads-past-last-turn", readsPastLastTurn, msgMistakeReadsPastLastTurn, msgMistakeReadsPastLastTurnFix, "guard"},
		{"last-run-differs", lastRunsDiffer, msgMistakeLastRunDiffers, msgMistakeLastRunDiffersFix, "name offset"},
		{"input-misread", inputMisread, msgMistakeInputMisread, msgMistakeInputMisreadFix, "order offset"},
		{"no-apples-mishandled", noApplesMishandled, msgMistakeNoApplesMishandled, msgMistakeNoApplesMishandledFix, "constant"},
		{"no-meal-mishandled", noMealMishandled, msgMistakeNoMealMishandled, msgMistakeNoMealMishandledFix, "initialise guard"},
		{"crash-at-one-step", crashesAtOneStep, msgMistakeCrashAtOneStep, msgMistakeCrashAtOneStepFix, "method convert name"},
	}
})
