package lang

import (
	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/msg"
)

// undefinedSigns hold the words of the sanitizers, libstdc++ and libc++.
var undefinedSigns = []advice{
	{msgUndefinedEmpty, lazy.Regexp(`(\w+): Assertion '!(?:this->|c\.)?empty\(\)'`)},
	{msgUndefinedEmpty, lazy.Regexp(`(\w+)(?:\(\))? called (?:on|for) (?:an )?empty`)},
	{msgUndefinedPastSize, lazy.Regexp(`Assertion '__(?:n|pos) <=? |\[\] index out of bounds|string index out of bounds|out-of-bounds access`)},
	{msgUndefinedNegativeIndex, lazy.Regexp(`index (-\d+) out of bounds`)},
	{msgUndefinedIndex, lazy.Regexp(`index (\d+) out of bounds for type '[^\[]*\[(\d+)\]`)},
	{msgUndefinedOutside, lazy.Regexp(`(?:buffer|container)-(?:over|under)flow|insufficient space for an object`)},
	{msgUndefinedNoReturn, lazy.Regexp(`end of a value-returning function`)},
	{msgUndefinedOverflow, lazy.Regexp(`signed integer overflow: (.*) cannot be represented`)},
	{msgUndefinedDivision, lazy.Regexp(`division by zero|Sanitizer: FPE`)},
	{msgUndefinedNotBool, lazy.Regexp(`not a valid value for type '(?:bool|_Bool)'`)},
	{msgUndefinedArraySize, lazy.Regexp(`array bound evaluates to non-positive value (-?\d+)`)},
	{msgUndefinedFreed, lazy.Regexp(`use-after-(?:free|scope|return)`)},
	{msgUndefinedBadFree, lazy.Regexp(`double-free|attempting free|bad-free|(?:dealloc|type)-mismatch`)},
	{msgUndefinedNull, lazy.Regexp(`null pointer`)},
	{msgUndefinedBadMemory, lazy.Regexp(`Sanitizer: (?:SEGV|BUS|unknown-crash)|misaligned address|bad memory access`)},
	{msgUndefinedStackOverflow, lazy.Regexp(`Sanitizer: stack-overflow`)},
}

// Meaning says in plain words what a checked build has found. It is zero if the summary
// is not familiar.
func (c Crash) Meaning() msg.Message { return firstFamiliar(undefinedSigns, c.Summary) }

// LacksReturn reports whether a finding means that a function ends without its return.
func LacksReturn(meaning msg.Message) bool { return meaning.Same(msgUndefinedNoReturn) }

// firstFamiliar returns the words of the first sign in an output, or zero.
func firstFamiliar(signs []advice, output string) msg.Message {
	for _, known := range signs {
		if parts := known.sign().FindStringSubmatch(output); parts != nil {
			var args []any
			for _, part := range parts[1:] {
				args = append(args, part)
			}
			return known.words.With(args...)
		}
	}
	return msg.Message{}
}
