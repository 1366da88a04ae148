package class

import "github.com/baem-dev/baem/internal/msg"

// The advice that several problems share.
const (
	handInSourceEN = "hand in the source file itself, such as sol.py or Main.java"
	handInSourceKO = "sol.py, Main.java 같은 소스 파일을 그대로 제출하세요"
	zipAgainEN     = "make the zip again, with only the source files"
	zipAgainKO     = "소스 파일만 담아 zip 파일을 다시 만드세요"
	splitEN        = "leave out videos and build folders, or unpack the download and grade it in parts"
	splitKO        = "동영상과 빌드 폴더를 빼거나, 압축을 푼 뒤 나누어 채점하세요"
)

// Why work cannot be judged. These go on a student's page, so they name no path.
var (
	msgClassNothing       = msg.New("no source file was handed in", "제출한 소스 파일이 없습니다").WithHint(handInSourceEN, handInSourceKO)
	msgClassEmpty         = msg.New("the file is empty", "빈 파일입니다").WithHint("save the file, and hand it in again", "파일을 저장한 뒤 다시 제출하세요")
	msgClassDocument      = msg.New("a {0} file is not source code", "{0} 파일은 소스 코드가 아닙니다").WithHint(handInSourceEN, handInSourceKO)
	msgClassBuilt         = msg.New("this is a built program, not its source", "소스 코드가 아니라 실행 파일입니다").WithHint(handInSourceEN, handInSourceKO)
	msgClassLink          = msg.New("this is a link to something else", "다른 곳을 가리키는 링크입니다").WithHint(handInSourceEN, handInSourceKO)
	msgClassTooLarge      = msg.New("the file is too large for a source", "소스 파일로 보기에는 너무 큽니다").WithHint(handInSourceEN, handInSourceKO)
	msgClassBadNotebook   = msg.New("the notebook is damaged", "노트북 파일이 손상되었습니다").WithHint("save it again, or hand in its code as sol.py", "다시 저장하거나 코드를 sol.py 파일로 제출하세요")
	msgClassNoCode        = msg.New("the notebook has no code", "노트북에 코드가 없습니다").WithHint("put the solution in a code cell", "풀이를 코드 셀에 넣으세요")
	msgClassUnreadable    = msg.New("it cannot be read: {0}", "읽을 수 없습니다: {0}").WithHint("check its permissions and the free disk space", "파일 권한과 디스크의 남은 공간을 확인하세요")
	msgClassPlainText     = msg.New("its name does not tell its language", "파일 이름으로 언어를 알 수 없습니다").WithHint("if it is code, give it its language's ending, such as .py, .c or .java", "코드라면 확장자를 .py, .c, .java 등 언어에 맞게 바꾸세요")
	msgClassOtherLanguage = msg.New("no language is known for {0} files", "{0} 파일의 언어를 알 수 없습니다").WithHint("use a language that baem knows, or add this one under \"languages\" in baem.yaml", "지원하는 언어로 제출하거나, baem.yaml 파일의 languages 항목에 이 언어를 추가하세요")
	msgClassOtherArchive  = msg.New("{0} archives cannot be opened", "{0} 압축 파일은 열 수 없습니다").WithHint("unpack it, or hand in a .zip", "압축을 풀거나 zip 파일로 제출하세요")
	msgClassDamaged       = msg.New("the zip is damaged, or packed in a way that baem cannot read", "zip 파일이 손상되었거나 읽을 수 없는 방식으로 압축되었습니다").WithHint("download it again, or make the zip again", "다시 내려받거나 zip 파일을 다시 만드세요")
	msgClassEncrypted     = msg.New("the zip has a password", "zip 파일에 암호가 걸려 있습니다").WithHint("make the zip again without a password", "암호 없이 다시 압축하세요")
	msgClassClimbs        = msg.New("its name leads out of the zip", "경로가 zip 파일 바깥을 가리킵니다").WithHint(zipAgainEN, zipAgainKO)
	msgClassTooDeep       = msg.New("zips are nested more than {0} deep", "zip 파일이 {0}겹 넘게 겹쳐 있습니다").WithHint(zipAgainEN, zipAgainKO)

	msgClassTooManyArchives = msg.New("there are more than {0} zips to unpack", "풀어야 할 zip 파일이 {0}개를 넘습니다").WithHint(splitEN, splitKO)
	msgClassTooManyEntries  = msg.New("there are more than {0} entries to unpack", "압축된 항목이 {0}개를 넘습니다").WithHint(splitEN, splitKO)
	msgClassTooManyBytes    = msg.New("the unpacked size is more than {0} GB", "압축을 푼 크기가 제한({0} GB)을 넘습니다").WithHint(splitEN, splitKO)
)

// What else is said of finding the work.
var (
	msgClassRefused     = msg.New("cannot open {0}: {1}", "{0} 파일을 열 수 없습니다: {1}")
	msgClassNoSolutions = msg.New("no solution found in {0}", "풀이를 찾지 못했습니다: {0}")
	msgClassNotebook    = msg.New("the notebook's code cells were joined into one program; the judge takes only a source file", "노트북의 코드 셀을 이어 붙여 채점했습니다. 채점 서버에는 소스 파일만 제출할 수 있습니다")
	msgClassTextEnding  = msg.New("the file's name ends in .txt, which Windows hides; remove that ending", "파일 이름 끝에 .txt 확장자가 붙어 있습니다(Windows에서는 보이지 않습니다). 그 확장자를 지우세요")
)
