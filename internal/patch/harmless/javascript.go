package harmless

import "github.com/baem-dev/baem/internal/source"

const (
	fsModule      = `/["'\x60](node:)?fs["'\x60]/`
	fsReaders     = "readFileSync|readFile|readSync|createReadStream|existsSync"
	processStream = "stdin|stdout|stderr|platform|exit|env|argv|cwd|on|hrtime"
	plainModule   = `/["'\x60]((node:)?(readline|readline/promises|path|assert)|\./[\w./-]+)["'\x60]/`
)

// In JavaScript a module is a value like any other, so fs and process may stand only before a harmless member.
var javaScript = vocabulary{
	doubted: func(files []File) func(File, int) bool {
		isForeign := foreignTo(files, javaScriptNames)
		return func(f File, i int) bool { return !isMember(f, i) && isForeign(f, i) }
	},
	guarded: "require import process fs module global globalThis eval Function",
	exits:   "require process constructor fs",
	uses: []source.Phrase{
		"require ( " + plainModule + " )",
		"import $rest... from " + plainModule,
		"fs = require ( " + fsModule + " )",
		"import *? as? fs from " + fsModule,
		"{ " + fsReaders + " } = require ( " + fsModule + " )",
		"import { " + fsReaders + " } from " + fsModule,
		"require ( " + fsModule + " ) . " + fsReaders,
		"fs . " + fsReaders,
		"fs . writeSync|writeFileSync ( 1|2 ,",
		"fs . writeFileSync|appendFileSync ( " + scratchFile + " ,",
		"process . " + processStream,
		"module . exports",
	},
}

const javaScriptNames = `
	as async await break case catch class const constructor continue default delete do else export exports extends false
	finally for from function get if in instanceof let new null of return set static super switch this throw true try
	typeof undefined var void while yield arguments __dirname __filename
	console Array Object String Number Boolean BigInt Symbol Math JSON Map Set Date RegExp Promise Error Buffer
	Int8Array Int16Array Int32Array Uint8Array Uint16Array Uint32Array Float64Array Infinity NaN
	parseInt parseFloat isNaN isFinite structuredClone readFileSync`
