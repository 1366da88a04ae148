package mistake

// A Tag is a kind of edit to a program's text. A mistake lists those that mend it,
// so that they are tried first, and so that a patch can bear the mistake out.
type Tag string

// The kinds of edit.
const (
	Advance    Tag = "advance"    // move an index, a clock or the head on
	Alias      Tag = "alias"      // make a list for each row
	Bound      Tag = "bound"      // widen a limit or an array, or let a loop go on
	Branch     Tag = "branch"     // move a statement into or out of a branch
	Compare    Tag = "compare"    // change a comparison
	Constant   Tag = "constant"   // change a number, a letter, a sign or a table
	Convert    Tag = "convert"    // change the type of a value, or how it is read or compared
	Debug      Tag = "debug"      // take out a print that is not the answer
	Delete     Tag = "delete"     // take out a statement or a test
	Guard      Tag = "guard"      // ask whether something is there before it is read
	Initialise Tag = "initialise" // give a variable its first value
	MarkStart  Tag = "mark-start" // make the start cell a part of the body
	Method     Tag = "method"     // call a sibling method, as for the other end of a queue
	Name       Tag = "name"       // use another name
	Offset     Tag = "offset"     // add or drop a 1
	Order      Tag = "order"      // move a statement or a test
	Queue      Tag = "queue"      // keep the body's cells in the order of the moves
	Result     Tag = "result"     // return a value, or keep one that is returned
	SetCell    Tag = "set-cell"   // mark or clear a cell
	Stop       Tag = "stop"       // leave a loop
	Swap       Tag = "swap"       // exchange two neighbours, such as a row and a column
	Wall       Tag = "wall"       // add a test for a collision
	Wrap       Tag = "wrap"       // keep the heading within its table
)
