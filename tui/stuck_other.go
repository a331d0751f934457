//go:build !linux

package tui

import "os"

func unblock(*os.File) {}
