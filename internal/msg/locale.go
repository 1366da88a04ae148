package msg

import "strings"

// FromLocale returns the language of the first locale variable that is set, or
// else the system's.
func FromLocale(getenv func(string) string) Lang {
	locale := ""
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		locale = getenv(name)
		if locale != "" {
			break
		}
	}
	if locale == "" {
		locale = systemLocale()
	}
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		locale = locale[:end]
	}
	if strings.EqualFold(locale, "ko") || strings.EqualFold(locale, "korean") {
		return Korean
	}
	return English
}
