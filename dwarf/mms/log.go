package mms

import (
	"bytes"
	"slices"
	"strings"
	"sync"
)

const (
	logLines = 500
	logWidth = 1000 // bytes kept of a line
)

// A logTail keeps the end of a program's log, in bounded memory. It is safe for concurrent use.
type logTail struct {
	mutex    sync.Mutex
	lines    []string
	partial  []byte            // of a line that has not ended yet
	listener func(line string) // may be nil
}

func (l *logTail) Write(p []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for line := range bytes.Lines(p) {
		l.partial = append(l.partial, line[:min(len(line), logWidth-len(l.partial))]...)
		if line[len(line)-1] == '\n' {
			l.keep(string(l.partial))
			l.partial = l.partial[:0]
		}
	}
	return len(p), nil
}

func (l *logTail) add(line string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.keep(strings.Clone(line[:min(len(line), logWidth)]))
}

// flush takes a line that the program has left without an end.
func (l *logTail) flush() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.partial) > 0 {
		l.keep(string(l.partial))
		l.partial = nil
	}
}

func (l *logTail) keep(line string) {
	line = strings.TrimRight(line, "\r\n")
	if l.listener != nil {
		l.listener(line)
	}
	l.lines = append(l.lines, line)
	l.lines = l.lines[max(0, len(l.lines)-logLines):]
}

// tail returns the last n lines.
func (l *logTail) tail(n int) []string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	lines := slices.Clone(l.lines[max(0, len(l.lines)-max(n, 0)):])
	if len(l.partial) > 0 {
		lines = append(lines, string(l.partial))
	}
	return lines[max(0, len(lines)-max(n, 0)):]
}
