package class

import "github.com/baem-dev/baem/internal/msg"

// The advice that several problems share.
const (
	handInSourceEN = "hand in the source file itself, such as sol.py or Main.java"
	handInSourceKO = "sol.py, Main.java 같은 소스 파일을 그대로 제출하세요"
	zipAgainEN     = "make the zip again, with only the source files"
	zipAgainKO     = "소스 파일만 담아 zip 파일을 다시 만드세요"
	rosterEN       = "give the list of students with --roster FILE"
	rosterKO       = "--roster 옵션으로 학생 명단을 주세요"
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
	msgClassDamaged       = msg.New("the zip is damaged", "zip 파일이 손상되었습니다").WithHint("download it again, or make the zip again", "다시 내려받거나 zip 파일을 다시 만드세요")
	msgClassMethod        = msg.New("the zip is packed with {0}, which baem cannot unpack", "zip 파일이 baem이 풀 수 없는 {0} 방식으로 압축되었습니다").WithHint("unpack it, and zip it again with the method Deflate; in 7-Zip or Bandizip, choose that as the compression method", "압축을 푼 뒤 Deflate 방식으로 다시 압축하세요. 7-Zip이나 반디집에서는 압축 방식(방법)에서 고를 수 있습니다")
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

// Why it is not known whose some work is. Only the teacher reads these.
var (
	msgClassOneOrSeveral = msg.New("{0} could be one student or several", "{0}: 학생 한 명의 것인지 여러 명의 것인지 알 수 없습니다").WithHint(
		"give the list of students with --roster FILE. Without one: if it is several, unpack it and name that folder as an argument; if it is one, leave one solution in it",
		"--roster 옵션으로 학생 명단을 주세요. 명단이 없다면, 여러 명일 때는 압축을 풀어 그 폴더를 인자로 주고, 한 명일 때는 풀이를 하나만 남기세요")
	msgClassNumberShared   = msg.New("{0} could be one student's number or a date that several wrote: {1}", "{0}: 한 학생의 학번인지 여러 학생이 적은 날짜인지 알 수 없습니다({1})").WithHint(rosterEN, rosterKO)
	msgClassLateForSeveral = msg.New("{0} fits more than one student: {1}", "{0}: 해당하는 학생이 여러 명입니다({1})").WithHint(rosterEN, rosterKO)
	msgRosterFitsNobody    = msg.New("{0} fits nobody on the roster", "{0}: 명단에 해당하는 학생이 없습니다").WithHint(
		"put the student's id in its name, or add the student to the roster", "이름에 학번을 넣거나 명단에 그 학생을 추가하세요")
	msgRosterFitsSeveral = msg.New("{0} fits more than one student on the roster: {1}", "{0}: 명단에 해당하는 학생이 여러 명입니다({1})").WithHint(
		"rename it so that its path has the id of one student only", "경로에 한 학생의 학번만 들어가도록 이름을 바꾸세요")
)

// Why a roster is refused.
var (
	msgRosterNotText    = msg.New("{0} is not a CSV file", "{0} 파일은 CSV 파일이 아닙니다").WithHint("in your spreadsheet, choose Save As and then CSV", "스프레드시트에서 다른 이름으로 저장을 눌러 CSV 형식으로 저장하세요")
	msgRosterNoHeadings = msg.New("{0} has no column with a heading such as id, name or email", "{0} 파일에 학번, 이름, 이메일 같은 제목이 붙은 열이 없습니다").WithHint("begin the roster with a line such as: id,name,email", "명단 첫 줄을 학번,이름,이메일 처럼 적으세요")
	msgRosterEmpty      = msg.New("{0} lists no student", "{0} 파일에 학생이 없습니다")
	msgRosterQuote      = msg.New("{0}, line {1}: a quotation mark is not closed at the end of its cell", "{0} 파일 {1}번째 줄: 큰따옴표가 칸 끝에서 닫히지 않았습니다")
	msgRosterTooWide    = msg.New("{0}, line {1}: there are {2} cells, but {3} headings", "{0} 파일 {1}번째 줄: 열 제목은 {3}개인데 칸은 {2}개입니다").WithHint("put a name that has a comma in quotation marks, or give each column a heading", "쉼표가 들어간 이름은 큰따옴표로 감싸고, 모든 열에 제목을 붙이세요")
	msgRosterRounded    = msg.New("{0}, line {1}: a spreadsheet has rounded the id {2}", "{0} 파일 {1}번째 줄: 스프레드시트가 학번을 반올림했습니다({2})").WithHint("format that column as text, enter the ids again, and save it again", "그 열의 서식을 텍스트로 바꾸고 학번을 다시 입력한 뒤 저장하세요")
	msgRosterTwice      = msg.New("{0}, lines {1} and {2}: both have the id {3}", "{0} 파일 {1}번째 줄과 {2}번째 줄의 학번이 같습니다({3})").WithHint("list each student once", "학생마다 한 줄만 남기세요")
)
