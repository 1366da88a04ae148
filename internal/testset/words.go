package testset

import "github.com/baem-dev/baem/internal/msg"

// What every command may say.
var (
	msgUsageOutIsFolder = msg.New("--out takes a folder or a .zip, but {0} looks like another kind of file", "--out 옵션에는 폴더나 .zip 파일만 쓸 수 있습니다: {0}").
		WithHint("for the inputs in one text file, write \"> input.txt\" instead", "입력을 텍스트 파일 하나에 모으려면 명령 뒤에 \"> input.txt\" 부분을 붙이세요")
)

// What generate says.
var (
	msgGenerateTooFew = msg.New("these flags give only {0} distinct cases, not {1}", "이 옵션으로는 서로 다른 입력을 {0}개까지만 만들 수 있습니다({1}개 요청)").
				WithHint("lower --count, or widen --size, --apples or --turns", "--count 값을 줄이거나 --size, --apples, --turns 범위를 넓히세요")
	msgGenerateDifferent = msg.New("{0} exists and is different", "내용이 다른 파일이 이미 있습니다: {0}").
				WithHint("choose another name, or replace it with --force", "다른 이름을 쓰거나 --force 옵션으로 덮어쓰세요")
	msgGenerateLeftover = msg.New("{0} is left from another run", "전에 만든 테스트가 남아 있습니다: {0}").
				WithHint("choose another name, or let --force remove that run's cases", "다른 이름을 쓰거나 --force 옵션으로 이전 테스트를 지우세요")
	msgGenerateForeign = msg.New("{0} is a case that this run would not write", "이번에 만들 테스트가 아닌 파일이 있습니다: {0}").
				WithHint("choose another folder, or add --force, which keeps that case", "다른 폴더를 쓰거나 --force 옵션을 붙이세요. 이 파일은 지우지 않습니다")
	msgGenerateNotOurs = msg.New("{0} would be lost, and baem did not write it as it is", "baem이 만든 그대로가 아닌 파일은 덮어쓰지 않습니다: {0}").
				WithHint("choose another name, or let --force move that file aside", "다른 이름을 쓰거나, --force 옵션으로 그 파일을 옮겨 두세요")
	msgGenerateNoneExposes = msg.New("no case that fits these flags was found to expose {0}; {1} were tried", "이 옵션에 맞으면서 {0} 실수가 드러나는 입력을 찾지 못했습니다({1}개 시도)").
				WithHint("widen --size, --apples or --turns, or leave out --shape", "--size, --apples, --turns 범위를 넓히거나 --shape 옵션을 빼세요")
	msgGenerateTooLargeToPlay = msg.New("no case was found to expose {0}: these cases are too large for baem to try the mistake on", "입력이 너무 커서 {0} 실수가 드러나는지 확인할 수 없습니다").
					WithHint("lower --size, --apples or --turns", "--size, --apples, --turns 값을 줄이세요")
	msgGenerateNewer = msg.New("{0} is of format {1}, which a later baem wrote", "{0} 파일은 더 새로운 baem이 만든 형식({1})입니다").
				WithHint("update baem, or choose another folder", "baem을 업데이트하거나 다른 폴더를 쓰세요")
)
