//go:build !linux

package tui

import "os"

// unblockOutput is implemented only for Linux.
func unblockOutput(*os.File) {}
