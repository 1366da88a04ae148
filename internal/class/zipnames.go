package class

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/baem-dev/baem/internal/text"
)

// namesOf returns the paths in a zip as text. Those that the zip does not declare to be
// UTF-8 are in the encoding of the system that made it, so they are all read in one way:
// the CP949 bytes of a name such as 홍철호 happen to be valid UTF-8 too.
func namesOf(files []*zip.File) []string {
	names := make([]string, len(files))
	var undeclared []*zip.File
	for i, file := range files {
		names[i] = declaredName(file)
		if names[i] == "" {
			undeclared = append(undeclared, file)
		}
	}
	isCP949 := slices.ContainsFunc(undeclared, func(file *zip.File) bool { return !utf8.ValidString(file.Name) }) ||
		!slices.ContainsFunc(undeclared, isSurelyUTF8)
	for i, file := range files {
		switch {
		case names[i] != "":
		case isCP949:
			names[i] = text.DecodeCP949([]byte(file.Name))
		default:
			names[i] = file.Name
		}
	}
	return names
}

// isSurelyUTF8 is for a name that is valid UTF-8. Unix and macOS write that without
// saying so, and CP949 read as UTF-8 gives only letters of two bytes.
func isSurelyUTF8(file *zip.File) bool {
	const unix, macOS = 3, 19
	system := file.CreatorVersion >> 8
	return system == unix || system == macOS || strings.ContainsFunc(file.Name, func(r rune) bool { return utf8.RuneLen(r) > 2 })
}

// declaredName returns the name that the zip gives in UTF-8, or "". The Unicode Path field
// has a version, the checksum of the name that it stands for, and the name.
func declaredName(file *zip.File) string {
	const unicodePath, headSize, nameAt = 0x7075, 4, 5
	order := binary.LittleEndian
	for rest := file.Extra; len(rest) >= headSize; {
		tag, end := order.Uint16(rest), min(headSize+int(order.Uint16(rest[2:])), len(rest))
		field := rest[headSize:end]
		if tag == unicodePath && len(field) > nameAt && order.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(file.Name)) {
			return strings.ToValidUTF8(string(field[nameAt:]), "\uFFFD")
		}
		rest = rest[end:]
	}
	if file.NonUTF8 {
		return ""
	}
	return file.Name
}
