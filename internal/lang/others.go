package lang

import "github.com/baem-dev/baem/internal/msg"

// Suggestion returns the setting that would run a file in a language that the judge
// took and baem has not built in. For any other file it is zero.
func Suggestion(path string) msg.Message {
	extension := extensionOf(path)
	setting := func(title, name, commands string) msg.Message {
		return msgRunNotBuiltIn.With(title, "languages: {"+name+": {extensions: ["+extension+"], "+commands+"}}")
	}
	switch extension {
	case ".swift":
		return setting("Swift", "swift", `compile: [swiftc, -O, -o, "{binary}", "{source}"], run: ["{binary}"]`)
	case ".cs":
		return setting("C#", "csharp", `compile: [mcs, "-out:{binary}", "{source}"], run: [mono, "{binary}"], time: 3`)
	case ".rb":
		return setting("Ruby", "ruby", `run: [ruby, "{source}"], time: 3`)
	}
	return msg.Message{}
}
