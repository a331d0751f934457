// Package argv turns a command line into a program's arguments, and back.
//
// The commands that a user gives, for a mouse or an editor, run without a shell. So a file's name is only ever
// a name, and a command means the same on every system.
package argv

import (
	"errors"
	"regexp"
	"runtime"
	"strings"
	"unicode"
)

// ErrOpenQuote is the error for a double quote that is not closed.
var ErrOpenQuote = errors.New("a quote is not closed")

// word matches a word in single quotes, or else one with double quotes anywhere in it.
var word = regexp.MustCompile(`'([^']*)'(?:\s|$)|(?:[^\s"]|"[^"]*")+|"`)

// Split divides a command at spaces outside double quotes. Single quotes count only around a whole word, so
// anna's.py is a name. A backslash escapes nothing, because it is part of a path on Windows.
func Split(command string) ([]string, error) {
	var words []string
	for _, match := range word.FindAllStringSubmatchIndex(command, -1) {
		text := command[match[0]:match[1]]
		switch isSingleQuoted := match[2] >= 0; {
		case isSingleQuoted:
			words = append(words, command[match[2]:match[3]])
		case text == `"`:
			return nil, ErrOpenQuote
		default:
			words = append(words, strings.ReplaceAll(text, `"`, ""))
		}
	}
	return words, nil
}

// Join returns a line for the user's shell, which gives a program these very words. That is a POSIX shell,
// or on Windows PowerShell.
func Join(words []string) string {
	quoted := make([]string, len(words))
	for i, w := range words {
		quoted[i] = quote(w)
	}
	return strings.Join(quoted, " ")
}

// quote uses single quotes, between which neither shell expands anything.
func quote(w string) string {
	plain := "_-./:=+,"
	escapedQuote := `'\''`
	if runtime.GOOS == "windows" {
		plain = `_-./:=+\`
		escapedQuote = "''"
	}
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(plain, r)
	}
	if w != "" && w[0] != '=' && !strings.ContainsFunc(w, isSpecial) { // to zsh, =name is a program's path
		return w
	}
	return "'" + strings.ReplaceAll(w, "'", escapedQuote) + "'"
}
