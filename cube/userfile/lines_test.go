package userfile

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesAreReadAndAddedInTheFilesStyle(t *testing.T) {
	long := strings.Repeat("x", 255)
	for name, test := range map[string]struct {
		file     string
		lines    []string
		addition string // of the lines ů and Ж
	}{
		"empty":             {"", nil, "ů\nЖ\n"},
		"a mark and CRLF":   {"\ufeffa\r\n\r\nů", []string{"a", "", "ů"}, "\r\nů\r\nЖ\r\n"},
		"long lines":        {long + "\r\n" + long + long + "\n", []string{long, long + long}, "ů\r\nЖ\r\n"},
		"CR":                {"a\rb\r", []string{"a", "b"}, "ů\rЖ\r"},
		"two encodings":     {"m\xf9j\nmůj\n", []string{"můj", "můj"}, "\xf9\nЖ\n"},
		"UTF-16":            {"\xfe\xff\x01\x6f\x00\n", []string{"ů"}, "\x01\x6f\x00\n\x04\x16\x00\n"},
		"UTF-16, cut short": {"\xff\xfea\x00b", []string{"a\ufffd"}, "\x00\n\x00\x6f\x01\n\x00\x16\x04\n\x00"},
	} {
		scanner := NewLineScanner(iotest.OneByteReader(strings.NewReader(test.file)))
		var lines []string
		for scanner.Scan() {
			lines = append(lines, string(scanner.Line()))
		}
		if !slices.Equal(lines, test.lines) || scanner.Err() != nil {
			t.Errorf("%s: the lines are %q, %v", name, lines, scanner.Err())
		}
		if got := string(scanner.Addition([]string{"ů", "Ж"})); got != test.addition {
			t.Errorf("%s: the addition is %q, want %q", name, got, test.addition)
		}
	}
}
