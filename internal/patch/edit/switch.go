package edit

import (
	"bytes"
	"time"
)

// A Switch says how to write many versions of a program as one. A run reads a number
// from the file "variant": the version times 32, plus the logarithm of its fuel.
type Switch struct {
	Prelude       string   // reads that file
	ModulePrelude string   // is used instead, if set, in a file that has an import statement
	Variant       string   // the number of the version
	Choose        string   // "if %[1]s then %[2]s else", in an expression
	Burn          string   // uses a unit of fuel, and ends the run if there is none
	Spent         string   // what the run then writes to stderr, where it does not exit with 3
	Unbounded     []string // the loops that must burn fuel
	FuelPerSecond int64    // what a right program may burn in one second of the game
	FixedGlobals  bool     // the first value of a global cannot be chosen at run time
	// NoReturn ends a function, where the compiler insists that each path returns
	// and that each variable is set before it is read.
	NoReturn string

	// These suit the search to the cost of a run and of a build.
	Candidates int // how many are tried in all
	Builds     int // how many of them may need a build to themselves
	// LeastTime is enough for a short game. It is 0 where a runtime's own pauses are longer.
	LeastTime time.Duration
}

// RanOutOfFuel reports whether a run ended as one that would have hung.
func (s Switch) RanOutOfFuel(exit int, stderr []byte) bool {
	return exit == 3 || s.Spent != "" && bytes.Contains(stderr, []byte(s.Spent))
}

// The prelude includes as little as it can, since a header may clash with the user's names.
const cPrelude = `#include <stdio.h>
void _Exit(int);
static long baem_variant, baem_fuel;
__attribute__((constructor)) static void baem_start(void) {
  fscanf(fopen("variant", "r"), "%ld", &baem_variant);
  baem_fuel = 1L << baem_variant % 32;
  baem_variant /= 32;
}`

var cSwitch = Switch{
	Prelude: cPrelude, Variant: "baem_variant", Choose: "%s ? %s :", Burn: "if (--baem_fuel < 0) _Exit(3);",
	Unbounded: []string{"for", "while", "do"}, FuelPerSecond: 1 << 14, FixedGlobals: true,
	Candidates: 4000, Builds: 120, LeastTime: 30 * time.Millisecond,
}

// The prelude includes as little as it can, since a header may clash with the user's names.
const cppPrelude = `#include <stdio.h>
#include <stdlib.h>
static long baem_read() { long number = 0; fscanf(fopen("variant", "r"), "%ld", &number); return number; }
static long baem_number = baem_read(), baem_variant = baem_number / 32, baem_fuel = 1L << baem_number % 32;`

var cppSwitch = Switch{
	Prelude: cppPrelude, Variant: "baem_variant", Choose: "%s ? %s :", Burn: "if (--baem_fuel < 0) _Exit(3);",
	Unbounded: []string{"for", "while", "do"}, FuelPerSecond: 1 << 14,
	Candidates: 3000, Builds: 8, LeastTime: 30 * time.Millisecond,
}

const javaPrelude = `final class BaemSwitch {
  static int variant;
  static long fuel;
  static {
    int number = 0;
    try (java.io.InputStream in = new java.io.FileInputStream("variant")) {
      for (int digit = in.read(); digit >= '0'; digit = in.read()) number = number * 10 + digit - '0';
    } catch (java.io.IOException e) { throw new Error(e); }
    variant = number / 32;
    fuel = 1L << number % 32;
  }
}`

var javaSwitch = Switch{
	Prelude: javaPrelude, Variant: "BaemSwitch.variant", Choose: "%s ? %s :",
	Burn: "if (--BaemSwitch.fuel < 0) throw new Error(\"baem\");", Spent: "Error: baem",
	Unbounded: []string{"for", "while", "do"}, FuelPerSecond: 1 << 13, NoReturn: "throw new Error();",
	Candidates: 2200, Builds: 8,
}

const nodeSwitch = `
const baem_number = Number(baem_fs.readFileSync("variant", "utf8")), baem_variant = baem_number >> 5;
let baem_fuel = 2 ** (baem_number % 32);`

var javaScriptSwitch = Switch{
	Prelude:       `const baem_fs = require("fs");` + nodeSwitch,
	ModulePrelude: `import baem_fs from "fs";` + nodeSwitch,
	Variant:       "baem_variant", Choose: "%s ? %s :", Burn: "if (--baem_fuel < 0) process.exit(3);",
	Unbounded: []string{"for", "while", "do"}, FuelPerSecond: 1 << 13,
	Candidates: 2500, Builds: 30,
}

// Most candidates crash, and a traceback is slow to print.
const pythonPrelude = `import sys as baem_sys
baem_sys.excepthook = lambda kind, error, _: baem_sys.stderr.write(f"{kind.__name__}: {error}")
baem_variant, baem_fuel = divmod(int(open("variant").read()), 32)
baem_burn = iter(range(1 << baem_fuel)).__next__`

var pythonSwitch = Switch{
	Prelude: pythonPrelude, Variant: "baem_variant", Choose: "%[2]s if %[1]s else", Burn: "baem_burn()", Spent: "StopIteration",
	Unbounded: []string{"while"}, FuelPerSecond: 1 << 7,
	Candidates: 5000, Builds: 24, LeastTime: 40 * time.Millisecond,
}
