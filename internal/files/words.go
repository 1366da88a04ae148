package files

import "github.com/baem-dev/baem/internal/msg"

// What every command may say.
var (
	msgOSReadOnly       = msg.New("it is read-only", "읽기 전용 파일입니다")
	msgOSReadOnlyFolder = msg.New("the folder is read-only", "읽기 전용 폴더입니다")
	msgFileOnInput      = msg.New("writing {0} would replace the input {1}", "{0} 파일에 저장하면 입력인 {1} 파일을 덮어쓰게 됩니다").
				WithHint("choose another name for the output", "저장할 이름을 바꾸세요")
	msgFileTwice = msg.New("two outputs would land in one place: {0} and {1}", "두 결과가 같은 곳에 저장됩니다: {0}, {1}").
			WithHint("give each output a name of its own", "결과마다 다른 이름을 쓰세요")
	msgFileLinksElsewhere = msg.New("{0} is a link to a file of another kind: {1}", "{0} 파일은 종류가 다른 파일을 가리키는 링크입니다: {1}").
				WithHint("remove the link, or choose another name", "링크를 지우거나 다른 이름을 쓰세요")
	CannotRead    = msg.New("cannot read {0}: {1}", "{0} 파일을 읽을 수 없습니다: {1}")
	CannotWrite   = msg.New("cannot write {0}: {1}", "{0} 경로에 저장할 수 없습니다: {1}")
	msgCannotMove = msg.New("cannot move {0} out of the way, so it stays as it is: {1}", "{0} 파일을 옮겨 둘 수 없어 그대로 두었습니다: {1}")
	msgFileKind   = msg.New("cannot tell what kind of file {0} should be", "어떤 형식으로 저장할지 알 수 없습니다: {0}").
			WithHint("end its name with one of: {1}", "확장자를 다음 중에서 고르세요: {1}")
)
