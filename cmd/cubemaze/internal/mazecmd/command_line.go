package mazecmd

import (
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// commandLine returns a call of cubemaze that a shell gives these very words.
func commandLine(words []string) string {
	line := []string{"cubemaze"}
	for _, word := range words {
		line = append(line, quoted(word))
	}
	return strings.Join(line, " ")
}

// quoted is for a POSIX shell, or on Windows for PowerShell. Neither expands anything between single quotes.
func quoted(word string) string {
	plain, quote := "_-./:=+,", `'\''`
	if runtime.GOOS == "windows" {
		plain, quote = `_-./:=+\`, "''"
	}
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(plain, r)
	}
	if word != "" && !strings.ContainsFunc(word, isSpecial) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", quote) + "'"
}

// asFile keeps the name of a file from being taken for a flag or a command.
func asFile(cmd *cobra.Command, name string) string {
	found, _, _ := cmd.Root().Find([]string{name})
	switch {
	case name == userfile.DisplayName(userfile.Stdin):
		return userfile.Stdin
	case strings.HasPrefix(name, "-") || found != cmd.Root():
		return "." + string(filepath.Separator) + name
	}
	return name
}

// flags returns the flags that make "maze gen --number" give this maze.
func (f *generatorFlags) flags() (flags []string) {
	if f.size != contestSize {
		flags = append(flags, "--size", f.size.String())
	}
	if f.algorithm != generate.Algorithms()[0] {
		flags = append(flags, "--algorithm", f.algorithm)
	}
	if f.braid != 0 {
		flags = append(flags, "--braid", strconv.FormatFloat(f.braid, 'g', -1, 64))
	}
	if f.contest {
		flags = append(flags, "--contest")
	}
	return flags
}
