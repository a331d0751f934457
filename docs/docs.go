// Package docs holds the pages of the manual that the program itself shows.
package docs

import _ "embed"

// Rublan is the language's reference, in Markdown.
//
//go:embed rublan.md
var Rublan string

// Cube describes the cube's positions, moves and states, in Markdown.
//
//go:embed cube.md
var Cube string

// Search describes goals and the search for them, in Markdown.
//
//go:embed search.md
var Search string
