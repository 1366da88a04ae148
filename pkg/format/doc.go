// Package format turns text into cases and cases into text.
//
// [Append] writes the judge's exact layout. A [Reader] accepts what people
// really save: other encodings, labels and remarks, several cases in a file,
// answers noted beside them, and a statement with its samples in code blocks.
// It never guesses: text that could be misread is a [SyntaxError].
// [ReadStrict] accepts only what the judge would send.
//
// [Collect] and [Layout] read and name the test folders of common contest tools.
package format
