package maze

import (
	"bytes"
	"slices"
)

// signatureSize is how much of a file tells its kind. It is more than the largest binary .maz.
const signatureSize = 2048

// otherKinds are files in which people keep mazes, but which are not read.
var otherKinds = []struct {
	name    string
	matches func(head []byte) bool
}{
	{"a JPEG picture", startsWith("\xff\xd8\xff")},
	{"a GIF picture", startsWith("GIF87a", "GIF89a")},
	{"a BMP picture", func(head []byte) bool {
		return startsWith("BM")(head) && bytes.IndexByte(head[:min(len(head), 18)], 0) >= 0
	}},
	{"a WebP picture", func(head []byte) bool {
		return startsWith("RIFF")(head) && startsWith("WEBP")(head[min(len(head), 8):])
	}},
	{"a TIFF picture", startsWith("II*\x00", "MM\x00*")},
	{"an SVG picture", func(head []byte) bool { return startsWith("<")(head) && bytes.Contains(head, []byte("<svg")) }},
	{"a PDF document", startsWith("%PDF-")},
	{"a zip archive or an office document", startsWith("PK\x03\x04")},
	{"a binary micromouse .maz file", isBinaryMaz},
	{"pyamaze's list of cells", startsWith("  cell  ,E,W,N,S")},
	{"a Moving AI .scen file, which lists tasks for a .map file", isScenario},
}

// CheckKind returns an *Error if the start of a file shows it to be of a kind that [Read] does not take, such
// as a JPEG. Read does the same; this is for a caller that turns the file into UTF-8 first.
func CheckKind(name string, head []byte) error {
	for _, kind := range otherKinds {
		if kind.matches(head[:min(len(head), signatureSize)]) {
			return &Error{Name: name, Cause: "this is " + kind.name +
				"; a maze is read from a PNG or from text (maze.dat, micromouse text, mms num, a Moving AI .map)"}
		}
	}
	return nil
}

func startsWith(signatures ...string) func([]byte) bool {
	return func(head []byte) bool {
		return slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(head, []byte(s)) })
	}
}

// isBinaryMaz knows a byte for each of 16x16 or 32x32 cells, with its walls in the low four bits.
// Some programs keep flags in the high ones; then the west wall, bit 8 of the first column, tells.
func isBinaryMaz(head []byte) bool {
	side := map[int]int{256: 16, 1024: 32}[len(head)]
	if side == 0 || !slices.ContainsFunc(head, func(c byte) bool { return c&0x7f < '\t' || c&0x7f > '\r' && c&0x7f < ' ' }) {
		return false
	}
	return slices.Max(head) < ' ' || !slices.ContainsFunc(head[:side], func(c byte) bool { return c&8 == 0 })
}

// isScenario knows "version 1", and then lines of a bucket, a map and seven numbers.
func isScenario(head []byte) bool {
	words := bytes.Fields(bytes.TrimPrefix(head, []byte("\ufeff")))
	if len(words) > 2 && bytes.EqualFold(words[0], []byte("version")) {
		words = words[2:]
	}
	isNumber := func(word []byte) bool { return len(bytes.Trim(word, "0123456789")) == 0 }
	return len(words) >= 9 && isNumber(words[0]) && bytes.HasSuffix(words[1], []byte(".map")) && isNumber(words[2])
}
