package format

import (
	"bytes"
	"slices"
)

// signatureSize is how much of a file tells its kind. It is more than the largest binary .maz.
const signatureSize = 2048

// unsupported are the kinds of file in which people keep mazes, but which are not read.
var unsupported = []struct {
	name   string
	detect func(head []byte) bool
}{
	{"a JPEG picture", startsWith("\xff\xd8\xff")},
	{"a GIF picture", startsWith("GIF87a", "GIF89a")},
	{"a BMP picture", isBMP},
	{"a WebP picture", isWebP},
	{"a TIFF picture", startsWith("II*\x00", "MM\x00*")},
	{"an SVG picture", isSVG},
	{"a PDF document", startsWith("%PDF-")},
	{"a zip archive or an office document", startsWith("PK\x03\x04")},
	{"a binary micromouse .maz file", isBinaryMaz},
	{"pyamaze's list of cells", startsWith("  cell  ,E,W,N,S")},
	{"a Moving AI .scen file, which lists tasks for a .map file", isScenario},
}

// CheckSignature returns an *Error if the start of a file shows it to be of a kind that is not read.
func CheckSignature(head []byte) error {
	head = head[:min(len(head), signatureSize)]
	for _, kind := range unsupported {
		if kind.detect(head) {
			return errorf("this is %s; a maze is read from a PNG or from text (maze.dat, micromouse text, mms num, a Moving AI .map)", kind.name)
		}
	}
	return nil
}

func startsWith(signatures ...string) func([]byte) bool {
	return func(head []byte) bool {
		return slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(head, []byte(s)) })
	}
}

var isPNG = startsWith("\x89PNG\r\n\x1a\n")

// isBMP also wants a zero byte in the header, since a title may begin with "BM".
func isBMP(head []byte) bool {
	return startsWith("BM")(head) && slices.Contains(head[:min(len(head), 18)], 0)
}

func isWebP(head []byte) bool {
	return startsWith("RIFF")(head) && startsWith("WEBP")(head[min(len(head), 8):])
}

func isSVG(head []byte) bool { return startsWith("<")(head) && bytes.Contains(head, []byte("<svg")) }

// isBinaryMaz detects a byte for each of 16x16 or 32x32 cells, with its walls in the low four bits.
// Some programs keep flags in the high ones; then the first column tells, which is all west wall.
func isBinaryMaz(head []byte) bool {
	const westWall = 8
	side := map[int]int{16 * 16: 16, 32 * 32: 32}[len(head)]
	isControl := func(c byte) bool {
		c &= 0x7f
		return c < '\t' || c > '\r' && c < ' '
	}
	if side == 0 || !slices.ContainsFunc(head, isControl) {
		return false
	}
	return slices.Max(head) < ' ' || !slices.ContainsFunc(head[:side], func(c byte) bool { return c&westWall == 0 })
}

// isScenario detects "version 1", and then lines of a bucket, a map and seven numbers.
func isScenario(head []byte) bool {
	words := bytes.Fields(bytes.TrimPrefix(head, []byte("\ufeff")))
	if len(words) > 2 && bytes.EqualFold(words[0], []byte("version")) {
		words = words[2:]
	}
	isNumber := func(word []byte) bool { return consistsOf(word, "0123456789") }
	return len(words) >= 9 && isNumber(words[0]) && bytes.HasSuffix(words[1], []byte(".map")) && isNumber(words[2])
}
