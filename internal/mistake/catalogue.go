package mistake

import "github.com/baem-dev/baem/internal/msg"

// ExtraOutput is the one mistake that is not in the game, and so is found without a search.
const ExtraOutput ID = "extra-output"

// An entry is all that is known of one mistake.
type entry struct {
	id         ID
	cause, fix msg.Message
	edits      []Tag // those that carry out the fix, likeliest first
	otherEdits []Tag // those that mend other faults with the same answers
	// ofCode marks a cause that says how the code is written, and not just how it plays.
	// A patch of another kind shows that to be untrue.
	ofCode bool
	// forms begin with the usual one. Users pick one by its position, so new ones go last.
	// They are made on demand, since every command lists the ids for its flags.
	forms func() forms
}

// catalogue lists the mistakes, those seen most often first. Where two give the
// same answers the earlier is named, so one that needs a clue stands before the one
// that tells only of the behaviour.
var catalogue = []*entry{
	&startUnmarked, &stepLimits, &stopsAfterLastTurn, &timesAreDurations, &appleCellUnmarked, &tailGuesses, &stackDepths,
	&applesNotRemoved, &noApplesAfterLastTurn, &applesTransposed, &noSelfCollision, &negativeDirections, &tailMovesFirst,
	&applesShifted, &rowsShared, &boardReadBeforeWall, &wallsOffByOne, &turnsEarly, &answersOff, &lettersMisread,
	&turnsMirrored, &extraOutput, &firstTurnFatal, &crashesAtWalls, &onlyFirstTurn, &lastTurnLost, &laterTurnsLost,
	&turnsLostWithMeals, &turnIndexWrong, &turnsLate, &clockOffByOne, &clockDrifts, &firstTurnShortcuts, &startsWrong,
	&headingsOutOfOrder, &headingEntriesWrong, &turnRulesWrong, &directionsNotWrapped, &tailNeverFreed, &wrongEndOfBody,
	&bodyStartsWrong, &wrongCellFreed, &wrongCellForHead, &appleCellNotQueued, &plainCellUnmarked, &growthWrong,
	&applesDeadly, &applesLost, &wallsMissing, &arraysTooSmall, &collisionsDoNotEnd, &lastRunsCutShort,
	&readsPastLastTurn, &lastRunsDiffer, &inputMisread, &noApplesMishandled, &noMealMishandled, &crashesAtOneStep,
}
