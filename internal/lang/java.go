package lang

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/baem-dev/baem/internal/lazy"
	"github.com/baem-dev/baem/internal/source"
)

func init() { register(40, java) }

const javac = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -proc:none -nowarn -encoding UTF-8 -d {build}"

func java(string) Language {
	l := onJVM()
	l.Name = "java"
	l.Extensions = []string{".java"}
	l.Compile = strings.Fields(javac + " {source}")
	l.Run = strings.Fields("java " + jvmFlags + " -cp {build} {class}")
	l.Syntax = JavaSyntax
	l.Sample = "public class Main { public static void main(String[] args) {} }\n"
	l.main = phrases{"void main ("}
	l.streams = streams{
		reads:     phrases{"System . in"},
		prints:    phrases{"System . $call/out/"},
		redirects: phrases{"setOut"},
		looksFor:  phrases{`if ( /\w+/ ... exists|isFile|canRead (`, "try { System . setIn"},
	}
	l.loads = javaClassFiles
	l.adapt = adaptJava
	l.build = buildJava
	l.advice = []advice{{msgCompileMissingFile, lazy.Regexp(`package (\S+) does not exist`)}}
	return l
}

// javaPackage returns the name in a file's package line, or "".
func javaPackage(file *source.File) string {
	for line := range file.Find("package $name ;") {
		return withoutSpaces(line.Text("name"))
	}
	return ""
}

func withoutSpaces(name string) string { return strings.Join(strings.Fields(name), "") }

// adaptJava names the copy after its public class, and finds the class with main.
func adaptJava(j *Job) {
	public, class := javaClasses(j.File)
	j.Name = cmp.Or(public, "Main") + ".java"
	j.Class = cmp.Or(class, "Main")
	if j.Class != "Main" || j.Name != "Main.java" {
		j.warn(Warning{"class-not-main", msgWarningClassNotMain})
	}
	if name := javaPackage(j.File); name != "" {
		j.Class = name + "." + j.Class
		j.warn(Warning{"package-line", msgWarningPackageLine})
	}
	if j.CustomCompile {
		runOnJVM(j, "{build}/"+jvmServerSource, "{build}")
		return
	}
	runOnJVM(j, "baem.Server", "{build}")
	// Joining strings the newer way costs each fresh process tens of milliseconds.
	// The paths keep javac from finding neighbours by itself, or the user's CLASSPATH.
	j.Compile = withFlags(j.Compile, "-XDstringConcat=inline", "-cp", "baem", "-sourcepath", "baem")
	if j.Mode == Quick {
		j.Compile = withFlags(j.Compile, "-Xmaxerrs", "10000")
	}
	j.Files[liveJavacSource] = liveJavac
	// Without a class path of its own it could load the classes that it has just compiled.
	j.LiveCompiler = strings.Fields(briefJVM + " -cp nothing " + liveJavacSource)
}

// LiveArguments returns those of a command that a live compiler takes. The last is the source.
func LiveArguments(command []string) []string {
	return slices.DeleteFunc(slices.Clone(command[1:]), func(arg string) bool { return strings.HasPrefix(arg, "-J") })
}

// newestOnJudge is the newest Java that the judge ran.
const newestOnJudge = "15"

func buildJava(j *Job, w Workshop) error {
	hasHelpers := useHelpersJar(j, w)
	err := compileJava(j, w, j.Compile)
	// Only now are the neighbours offered: one of them may not compile.
	if refusal(err) != nil && len(j.Neighbours) > 0 && !j.CustomCompile {
		j.LiveCompiler = nil // It takes one file.
		command := slices.Clone(j.Compile)
		for _, n := range j.Neighbours {
			command = append(command, "./"+n.Path)
		}
		if compileJava(j, w, command) == nil {
			j.warn(siblingFile)
			err = nil
		}
	}
	if err := cmp.Or(err, j.requireMain()); err != nil {
		return err
	}
	if j.Server != nil && !j.CustomCompile && !hasHelpers {
		if err := w.Compile(strings.Fields(javac + " -cp baem " + jvmServerSource)); err != nil {
			j.Server = nil // Every run then gets a fresh process.
		}
	}
	return fitHeap(j, w)
}

// compileJava first compiles as the judge's Java would, so that a source which that
// accepts pays for one run of javac.
func compileJava(j *Job, w Workshop, command []string) error {
	if j.CustomCompile || j.Mode == Quick {
		return w.Compile(command)
	}
	err := w.Compile(withFlags(command, "--release", newestOnJudge))
	refused := refusal(err)
	if refused == nil || refused.Advice.Same(CompileTooCostly) {
		return err
	}
	err = w.Compile(command)
	// A JDK that is older than the judge's refuses the flag, and blames no line.
	if err == nil && len(refused.Lines) > 0 {
		j.warn(Warning{"java-too-new", msgWarningJavaTooNew.With(refused.Lines[0], newestOnJudge)})
	}
	return err
}

func declaresType(file *source.File, index int) bool {
	isKeyword := slices.Contains([]string{"class", "interface", "enum", "record"}, file.At(index))
	return isKeyword && index+1 < len(file.Tokens) && file.Tokens[index+1].Kind == source.Word
}

// javaClasses returns the public top-level class, and the binary name of the
// class with main. Of several, Main is preferred, then the public one.
func javaClasses(file *source.File) (public, main string) {
	var open []string // has a name for each brace that begins a class
	var mains []string
	declared := ""
	isPublic := false
	for i, token := range file.Tokens {
		switch {
		case declaresType(file, i):
			declared = file.At(i + 1)
			if isPublic && len(open) == 0 {
				public = declared
			}
		case token.Text == "public":
			isPublic = true
		case token.Text == "{":
			open = append(open, declared)
			declared = ""
			isPublic = false
		case token.Text == "}":
			open = open[:max(len(open)-1, 0)]
		case token.Text == ";":
			isPublic = false
		case file.HasIn(from(file, i), "^ void main ("):
			mains = append(mains, strings.Join(open, "$"))
		}
	}
	for _, preferred := range []string{"Main", public} {
		if slices.Contains(mains, preferred) {
			return public, preferred
		}
	}
	return public, cmp.Or(mains...)
}

// javaClassFiles returns a file for each name that could be a class from elsewhere: in
// this file's folder, and in the folder of each package that it imports from.
func javaClassFiles(n Neighbour) []string {
	here := path.Dir(n.Path)
	root := here
	if name := javaPackage(n.File); name != "" {
		root = path.Join(here, strings.Repeat("../", strings.Count(name, ".")+1))
	}
	folders := []string{here}
	for line := range n.File.Find("import static? $parent... . /.+/ ;") {
		if parent := withoutSpaces(line.Text("parent")); !strings.HasPrefix(parent, "java.") {
			folder := strings.ReplaceAll(parent, ".", "/")
			folders = append(folders, path.Join(root, folder), path.Join(root, path.Dir(folder)))
		}
	}
	declared := map[string]bool{}
	for i := range n.File.Tokens {
		if declaresType(n.File, i) {
			declared[n.File.At(i+1)] = true
		}
	}
	var paths []string
	for _, token := range n.File.Tokens {
		if token.Kind != source.Word || declared[token.Text] || token.Text == "main" {
			continue
		}
		for _, folder := range folders {
			paths = append(paths, path.Join(folder, token.Text+".java"))
		}
	}
	return paths
}

// JavaSyntax is how Java is written.
var JavaSyntax = &source.Syntax{
	LineComment:  "//",
	BlockComment: [2]string{"/*", "*/"},
	Quotes: []source.Quote{
		{Open: `"""`, Close: `"""`, Multiline: true},
		{Open: `"`, Close: `"`},
		{Open: "'", Close: "'"},
	},
	Blocks:       source.Braces,
	ControlWords: []string{"if", "else", "for", "while", "do", "switch", "try", "catch", "finally"},
	TypeWords:    []string{"class", "interface", "enum"},
}
