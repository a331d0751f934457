package maze

import (
	"bytes"
	"io"
)

// lineEnds turns CRLF and CR into LF.
type lineEnds struct {
	r       io.Reader
	afterCR bool
}

func (e *lineEnds) Read(p []byte) (int, error) {
	n, err := e.r.Read(p)
	kept := 0
	for rest := p[:n]; len(rest) > 0; {
		if e.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		var before []byte
		before, rest, e.afterCR = bytes.Cut(rest, []byte{'\r'})
		kept += copy(p[kept:], before)
		if e.afterCR {
			p[kept] = '\n'
			kept++
		}
	}
	return kept, err
}
