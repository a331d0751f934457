// Package docs holds the pages of the manual, so that the program itself can show them.
package docs

import "embed"

// Pages has the manual's Markdown files.
//
//go:embed *.md
var Pages embed.FS
