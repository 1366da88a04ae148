package lang

import "github.com/baem-dev/baem/internal/msg"

// What is said of building and running a program.
var (
	msgRunMissingTool = msg.New("cannot find {0}", "{0} 명령을 찾을 수 없습니다").
				WithHint("{1}", "{1}")
	msgRunBrokenTool = msg.New("{0} is there, but does not work", "{0} 명령이 있지만 동작하지 않습니다").
				WithHint("{1}", "{1}")
	msgRunNotBuiltIn = msg.New("{0} is not built in", "{0} 언어는 기본으로 지원하지 않습니다").
				WithHint("to run it, put this line in baem.yaml: {1}", "실행하려면 baem.yaml 파일에 다음 줄을 넣으세요: {1}")

	msgInstallGCC     = msg.New("install GCC or Clang (Debian: apt install gcc; macOS: xcode-select --install; Windows: MinGW-w64), and put it on PATH", "GCC나 Clang을 설치하고 PATH에 추가하세요(Windows: MinGW-w64, macOS: xcode-select --install, Debian: apt install gcc)")
	msgInstallGXX     = msg.New("install GCC or Clang (Debian: apt install g++; macOS: xcode-select --install; Windows: MinGW-w64), and put it on PATH", "GCC나 Clang을 설치하고 PATH에 추가하세요(Windows: MinGW-w64, macOS: xcode-select --install, Debian: apt install g++)")
	msgInstallPython3 = msg.New("install Python 3 from python.org or with your package manager", "python.org나 패키지 관리자로 Python 3를 설치하세요")
	msgInstallPypy3   = msg.New("install PyPy 3 from pypy.org, or leave out --pypy", "pypy.org에서 PyPy 3를 설치하거나 --pypy를 빼세요")
	msgInstallJDK     = msg.New("install a JDK, and put it on PATH or in JAVA_HOME", "JDK를 설치하고 PATH나 JAVA_HOME에 추가하세요")
	msgInstallNode    = msg.New("install Node.js from nodejs.org", "nodejs.org에서 Node.js를 설치하세요")
	msgInstallGo      = msg.New("install Go from go.dev", "go.dev에서 Go를 설치하세요")
	msgInstallRustc   = msg.New("install Rust from rustup.rs", "rustup.rs에서 Rust를 설치하세요")
	msgInstallKotlinc = msg.New("install the Kotlin compiler from kotlinlang.org, and put kotlinc on PATH", "kotlinlang.org에서 Kotlin 컴파일러를 설치하고 kotlinc 명령을 PATH에 추가하세요")
	msgInstallOther   = msg.New("check that {0} is executable and on PATH; a program in this folder needs ./ before its name", "{0} 파일이 실행 가능하고 PATH에 있는지 확인하세요. 현재 폴더의 프로그램은 이름 앞에 ./를 붙입니다")

	CompileTooCostly       = msg.New("The compiler ran out of time or memory.", "컴파일러가 시간이나 메모리를 다 썼습니다.")
	CompileNoSanitizer     = msg.New("this compiler has no sanitizer library that works here, and --sanitize needs one", "--sanitize에 필요한 새니타이저 라이브러리가 이 컴파일러에 없거나 동작하지 않습니다")
	CompileCPPAsC          = msg.New("This is C++, since it includes {0}, but the file's name ends in .c. Rename it to end in .cpp.", "{0} 헤더를 쓰는 C++ 코드인데 확장자가 .c입니다. 확장자를 .cpp로 바꾸세요.")
	msgCompileVisualStudio = msg.New("{0} exists only in Visual Studio or on Windows. Remove it, or use the standard function.", "{0}: Visual Studio나 Windows 전용입니다. 지우거나 scanf 같은 표준 함수로 바꾸세요.")
	msgCompileMissingFile  = msg.New("{0} is missing. Put it beside the source, or remove the line that needs it. The logic was not judged.", "{0} 파일이 없습니다. 소스 옆에 두거나 그 줄을 지우세요. 풀이 자체는 판정하지 않았습니다.")
	msgCompileNameTaken    = msg.New("The name \"{0}\" is taken by the standard library here. Rename your variable.", "\"{0}\" 이름은 표준 라이브러리가 이미 쓰고 있습니다. 변수 이름을 바꾸세요.")
	CompileUndefined       = msg.New("{0} is used, but its body is not in this file. The judge takes one file, so put all the code in it.", "{0} 이름을 쓰지만 그 정의가 이 파일에 없습니다. 채점 서버는 파일 하나만 받으니 코드를 모두 한 파일에 넣으세요.")
	CompileNoMain          = msg.New("The file has no main function.", "main 함수가 없습니다.")

	msgWarningClassNotMain  = msg.New("the judge needs the class to be named Main", "제출할 때는 클래스 이름이 Main이어야 합니다")
	msgWarningPackageLine   = msg.New("the judge does not accept a package line", "제출할 때는 package 줄을 지워야 합니다")
	msgWarningInputFile     = msg.New("the program reads a file such as input.txt, which the judge will not provide", "input.txt 같은 파일을 읽습니다. 채점 서버에는 그 파일이 없습니다")
	msgWarningOutputFile    = msg.New("the program writes a file such as output.txt, which the judge will not read", "output.txt 같은 파일에 씁니다. 채점 서버는 그 파일을 읽지 않습니다")
	msgWarningWindowsHeader = msg.New("{0} exists only on Windows, so the judge will not compile the program", "{0} 헤더는 Windows 전용이어서 채점 서버에서는 컴파일되지 않습니다")
	msgWarningCPP20         = msg.New("the program needs C++20, so choose that when you submit it", "C++20 기능을 씁니다. 제출할 때 언어를 C++20으로 고르세요")
	msgWarningJavaTooNew    = msg.New("line {0} needs a newer Java than {1}, which is the newest on the judge", "{0}번째 줄은 채점 서버의 Java {1} 버전보다 새로운 기능을 써서 컴파일되지 않습니다")
	msgWarningSiblingFile   = msg.New("the program needs another file of yours, and the judge takes only one", "다른 파일이 있어야 실행됩니다. 제출은 파일 하나만 됩니다")
)
