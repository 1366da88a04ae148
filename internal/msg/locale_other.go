//go:build !windows

package msg

func systemLocale() string { return "" }
