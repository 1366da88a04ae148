package msg

// Plain says its argument and no more. The rest word the errors of the system.
var (
	Plain = New("{0}", "{0}")

	osMissing   = New("no such file or folder", "파일이나 폴더가 없습니다")
	osForbidden = New("permission denied", "권한이 없습니다")
	osIsFolder  = New("it is a folder", "파일이 아니라 폴더입니다")
	osNotFolder = New("a file stands where a folder is needed", "폴더가 있어야 할 자리에 파일이 있습니다")
	osDiskFull  = New("no space left on the device", "디스크에 남은 공간이 없습니다")
)
