package lang

import (
	_ "embed" // for the server and the live compiler
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/baem-dev/baem/internal/lazy"
)

var (
	//go:embed embedded/Server.java
	jvmServer string
	//go:embed embedded/Compiler.java
	liveJavac string
)

const (
	// The judge's heap is so large that it collects no garbage before the memory limit is passed.
	judgeHeap = "-Xms1024m -Xmx1920m"
	// This one reserves a third as much, and has the same room for new objects.
	smallerHeap = "-Xmn341m -Xms352m -Xmx640m"
	thriftyHeap = "-Xms16m -Xmx512m"

	jvmFlags = "-Xss512m " + judgeHeap + " -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1"
	// Only the end of a long stderr is kept, and the first line says what happened.
	shortTraces = "-XX:MaxJavaStackTraceDepth=100"
	// Classes live for one case, so to optimise them, or verify them each time, is work in vain.
	jvmServerFlags = shortTraces + " -XX:TieredStopAtLevel=1 -XX:+IgnoreUnrecognizedVMOptions -XX:+DisplayVMOutputToStderr " +
		"-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote " +
		"-XX:TLABSize=64k -XX:-ResizeTLAB" // Or each run's thread would take megabytes of that heap at once.
	jvmServerSource = "baem/Server.java"
	liveJavacSource = "baem/Compiler.java"
	// briefJVM is for work that ends before the optimiser would pay.
	briefJVM = "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData"
)

// onJVM returns what the languages of the Java virtual machine have in common.
func onJVM() Language {
	version := []string{"-version"}
	return Language{
		Time:   3 * time.Second,
		Memory: 272,
		Tools: []Tool{
			{Name: "javac", install: msgInstallJDK, candidates: javacCandidates, version: version},
			{Name: "java", install: msgInstallJDK, candidates: javaCandidates, version: version},
		},
		Unset: []string{"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA*_OPTIONS", "JAVA_OPTS"},
		crashes: crashSigns{
			start:         lazy.Regexp(`(?m)^Exception in thread |^Caused by: |^Exception: java|^java\.[\w.]+(?:Exception|Error)\b`),
			chained:       true,
			summaries:     []pattern{lazy.Regexp(`^(?:Exception in thread ".*?"|Caused by:|Exception:) (.*)`), lazy.Regexp(`^(.*)`)},
			outOfMemory:   lazy.Regexp(`OutOfMemoryError`),
			stackOverflow: lazy.Regexp(`StackOverflowError`),
			badIndex:      lazy.Regexp(`IndexOutOfBounds|EmptyStack|NoSuchElementException.*\n.*(?:Deque|List|Queue)`),
		},
	}
}

func javacCandidates(h Host) [][]string {
	home := strings.Trim(h.getenv("JAVA_HOME"), `"`)
	if home == "" {
		return [][]string{{"javac"}}
	}
	return [][]string{{filepath.Join(home, "bin", "javac")}, {"javac"}}
}

// The java on PATH is often an older one that cannot load what javac wrote.
func javaCandidates(h Host) [][]string {
	for _, candidate := range javacCandidates(h) {
		if javac, err := h.lookPath(candidate[0]); err == nil {
			return [][]string{{filepath.Join(filepath.Dir(javac), "java")}, {"java"}}
		}
	}
	return [][]string{{"java"}}
}

// runOnJVM completes the built-in run command, and adds the warm server. That is
// given as its source, which java compiles each time, or as a class in {build}.
func runOnJVM(j *Job, server, classPath string) {
	if j.CustomRun {
		return
	}
	j.Run = withFlags(j.Run, shortTraces)
	j.Files[jvmServerSource] = jvmServer
	j.Server = append(strings.Fields("java "+jvmFlags+" "+jvmServerFlags), "-cp", "{build}", server, classPath, "{class}")
}

// useHelpersJar has the server and the live compiler started from a jar, if one is at hand.
// That saves compiling them, which takes as long as the source does.
func useHelpersJar(j *Job, w Workshop) bool {
	const jar = "helpers.jar"
	helpers := Recipe{
		Product: jar,
		Command: strings.Fields(briefJVM + " " + liveJavacSource),
		Files:   map[string]string{liveJavacSource: liveJavac, jvmServerSource: jvmServer},
	}
	if j.CustomRun || !w.Precompile(helpers) {
		return false
	}
	classPath := slices.Index(j.Server, "-cp") + 1
	j.Server[classPath], j.Server[classPath+1] = "{precompiled}/"+jar, "baem.Server"
	if j.LiveCompiler != nil {
		j.LiveCompiler = strings.Fields(briefJVM + " -cp {precompiled}/" + jar + " baem.Compiler")
	}
	return true
}

// fitHeap keeps the judge's heap, unless this computer cannot start a JVM with it.
func fitHeap(j *Job, w Workshop) error {
	if j.CustomRun {
		return nil
	}
	heap, _, err := j.firstThatWorks([]string{judgeHeap, smallerHeap, thriftyHeap}, func(heap []string) error {
		return w.Compile(withHeap(strings.Fields("java "+jvmFlags+" -version"), heap))
	})
	j.Thrifty = withHeap(j.Run, strings.Fields(thriftyHeap))
	j.Run = withHeap(j.Run, heap)
	if j.Server != nil {
		j.Server = withHeap(j.Server, heap)
	}
	return err
}

func withHeap(command, heap []string) []string {
	isHeap := func(arg string) bool { return strings.HasPrefix(arg, "-Xm") }
	return withFlags(slices.DeleteFunc(slices.Clone(command), isHeap), heap...)
}
