// Package userfile forwards to cube/userfile, tui/safe and tui/load until the last caller has moved there.
package userfile

import (
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// The types that have moved.
type (
	File   = userfile.File
	Stream = userfile.Stream
)

// The constants that have moved.
const (
	Stdin       = userfile.Stdin
	BuiltinMaze = load.BuiltinMaze
)

// The functions and variables that have moved.
var (
	DisplayName   = userfile.DisplayName
	ErrEncoding   = userfile.ErrEncoding
	Open          = load.OpenMaze
	PlainLineEnds = userfile.PlainLineEnds
	Read          = userfile.Read
	Same          = userfile.Same
	Write         = userfile.Write
	Safe          = safe.Line
	SafeLines     = safe.Lines
	Explain       = safe.Explain
	ReadScript    = load.Script
	LoadUsed      = load.Used
	ReadMaze      = load.Maze
	ScriptOptions = load.ScriptOptions
)
