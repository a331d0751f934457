package tui

import "github.com/cubemaze/cubemaze/tui/internal/tab"

// TerminalIsLent reports whether the screen has handed the terminal to another program, such as the user's editor.
// Ctrl+C and Ctrl+\ then signal both programs but are meant for that one, so whoever handles signals should drop them.
func TerminalIsLent() bool { return tab.Lent() }
