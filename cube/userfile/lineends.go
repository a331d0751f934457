package userfile

import "strings"

type lineEnd uint8

const (
	lf lineEnd = iota
	crlf
	cr
)

func (e lineEnd) String() string { return [...]string{"\n", "\r\n", "\r"}[e] }

// lineEnds remembers how the lines of a file ended.
type lineEnds struct {
	usual lineEnd
	each  []lineEnd // of every line; nil unless they are mixed
}

// PlainLineEnds returns text with \n for every CRLF and CR.
func PlainLineEnds(text string) string {
	plain, _ := splitEnds(text)
	return plain
}

// splitEnds returns text with \n for every line end, and the ends that it had.
func splitEnds(text string) (string, lineEnds) {
	if !strings.Contains(text, "\r") {
		return text, lineEnds{}
	}
	var (
		plain strings.Builder
		ends  lineEnds
		count [3]int
	)
	for {
		at := strings.IndexAny(text, "\r\n")
		if at < 0 {
			break
		}
		end := lf
		if strings.HasPrefix(text[at:], "\r\n") {
			end = crlf
		} else if text[at] == '\r' {
			end = cr
		}
		plain.WriteString(text[:at])
		plain.WriteByte('\n')
		text = text[at+len(end.String()):]
		ends.each = append(ends.each, end)
		count[end]++
		if count[end] > count[ends.usual] {
			ends.usual = end
		}
	}
	plain.WriteString(text)
	if count[ends.usual] == len(ends.each) {
		ends.each = nil
	}
	return plain.String(), ends
}

// restore gives text, an edited form of old, its line ends back. Where they were mixed, the lines
// before the first edit and after the last keep their own, and the others get the usual one.
func (e lineEnds) restore(old, text string) string {
	if e.each == nil {
		return strings.ReplaceAll(text, "\n", e.usual.String())
	}
	oldLines := strings.Split(old, "\n")
	lines := strings.Split(text, "\n")
	grown := len(lines) - len(oldLines)
	// The lines before head and those from tail on are unchanged.
	head := 0
	tail := len(lines)
	for head < min(len(e.each), len(lines)) && oldLines[head] == lines[head] {
		head++
	}
	for tail > head && tail-grown > head && oldLines[tail-grown-1] == lines[tail-1] {
		tail--
	}

	var b strings.Builder
	previous := lf
	for i, line := range lines[:len(lines)-1] {
		end := e.usual
		if i < head {
			end = e.each[i]
		} else if i >= tail {
			end = e.each[i-grown]
		}
		if previous == cr && line == "" && end == lf {
			end = cr // or the two would read back as one CRLF
		}
		b.WriteString(line)
		b.WriteString(end.String())
		previous = end
	}
	return b.String() + lines[len(lines)-1]
}
