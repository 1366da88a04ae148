package yamlfile

import "github.com/baem-dev/baem/internal/msg"

var (
	msgSyntax = msg.New("{0} is not valid YAML: {1}", "{0} 파일의 YAML 문법이 잘못되었습니다: {1}").
			WithHint("put a space after each colon, indent with spaces, not tabs, and put a path with \\ in single quotes", "콜론 뒤에 공백을 넣고, 들여쓰기는 탭 대신 공백으로 하고, \\ 문자가 든 경로는 작은따옴표로 감싸세요")
	msgMisfit = msg.New("{0}:{1}: this kind of value does not belong here", "{0}:{1}: 이 자리에 올 수 없는 종류의 값입니다").
			WithHint("check the indentation, and that a space follows each colon", "들여쓰기가 맞는지, 콜론 뒤에 공백이 있는지 확인하세요")
	msgSecondDocument = msg.New("{0}:{1}: what follows this --- would not be read", "{0}:{1}: 이 --- 줄 아래의 내용은 읽을 수 없습니다").
				WithHint("delete that line, and write each name only once", "그 줄을 지우고, 같은 이름은 한 번만 쓰세요")
	msgEscape = msg.New("{0}:{1}: between double quotes, a \\ and the letter after it have become the character {2}", "{0}:{1}: 큰따옴표 안에서는 \\ 문자와 그다음 글자가 다른 문자({2})로 바뀝니다").
			WithHint("use single quotes, as in 'C:\\temp'", "'C:\\temp'처럼 작은따옴표를 쓰세요")
)
