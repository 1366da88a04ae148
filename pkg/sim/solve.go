package sim

// A Cause is what the head ran into.
type Cause string

// The two ways for a game to end.
const (
	Wall Cause = "wall"
	Body Cause = "body"
)

// A Result is how a game ends.
type Result struct {
	Second int64 // the problem's answer
	Cause  Cause
	Cell   Cell // the cell that the head tried to enter
	Length int  // the snake's length before that move
}

// Solve returns how c ends. It fails only if c is invalid.
func Solve(c Case) (Result, error) {
	if err := c.Validate(); err != nil {
		return Result{}, err
	}
	// Most games have few legs, and those then need no allocation.
	var legs [16]leg
	var meals [16]int64
	path := trace(c, legs[:0], meals[:0])
	return path.result, nil
}

// Trace returns the whole game of c. It fails only if c is invalid.
func Trace(c Case) (*Path, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	path := trace(c, nil, nil)
	return &path, nil
}

// trace works in three passes, which is possible because the head's route
// depends on the turns alone: lay the route as far as the wall, find when it
// first reaches each apple, then find where it first meets the body.
func trace(c Case, legs []leg, meals []int64) Path {
	legs, end, cell := layRoute(c, legs)
	meals = findMeals(legs, c.Apples, meals)
	result := Result{Second: end, Cause: Wall, Cell: cell}
	if second := firstBite(legs, meals, end); second < end {
		cell, _ = headAt(legs, second)
		result = Result{Second: second, Cause: Body, Cell: cell}
		meals = meals[:countBefore(meals, second)]
	}
	result.Length = 1 + len(meals)
	return Path{legs: legs, meals: meals, result: result}
}
