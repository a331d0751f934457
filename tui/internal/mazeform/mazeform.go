// Package mazeform is the dialog that asks what kind of maze to generate: an algorithm, and then a size and options.
package mazeform

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

var algorithmSummaries = map[string]string{
	"backtracker":       "long, winding corridors",
	"prim":              "grows outwards; many short dead ends",
	"kruskal":           "joins patches everywhere at once",
	"wilson":            "every maze equally likely",
	"eller":             "a row at a time",
	"division":          "splits rooms with long walls",
	generate.Micromouse: "by the contest's rules; no wall follower arrives",
}

// A Recipe is what to generate, as the form shows and reads it.
type Recipe generate.Options

// Contest is the classic micromouse maze, of 16 by 16 cells.
var Contest = Recipe{Algorithm: generate.Micromouse, Width: 33, Height: 33}

// String returns the recipe in a few words.
func (r Recipe) String() string { return r.Algorithm + " " + r.shape() }

// shape returns all of the recipe except its algorithm, in the form that parse reads.
func (r Recipe) shape() string {
	text := fmt.Sprintf("%dx%d", r.Width, r.Height)
	if r.Braid > 0 {
		text += " " + humanize.Ftoa(r.Braid*100) + "%"
	}
	if r.Contest {
		text += " contest"
	}
	return text
}

// shapePattern is a size, and after it perhaps a share of loops and the word contest: "33x33 20% contest".
var shapePattern = regexp.MustCompile(`(?i)^\s*(\d{1,9})(?:\s*[x×*]\s*(\d{1,9}))?(\s+contest)?(?:\s+(\d+(?:\.\d+)?)\s*%)?(\s+contest)?\s*$`)

func parse(algorithm, text string) (Recipe, error) {
	parts := shapePattern.FindStringSubmatch(text)
	if parts == nil {
		return Recipe{}, errors.New("this is not a size such as 41x21, with perhaps a share such as 20% or the word contest after it")
	}
	r := Recipe{Algorithm: algorithm, Contest: parts[3]+parts[5] != ""}
	// The pattern lets only numbers through.
	r.Width, _ = strconv.Atoi(parts[1])
	r.Height, _ = strconv.Atoi(cmp.Or(parts[2], parts[1]))
	percent, _ := strconv.ParseFloat(cmp.Or(parts[4], "0"), 64)
	if percent > 100 {
		return Recipe{}, errors.New("the share of dead ends to open is at most 100%")
	}
	r.Braid = percent / 100
	return r, generate.Options(r).Check()
}

// Ask offers the algorithms after some other items, then asks for the rest of a recipe, and calls done with it.
func Ask(host tab.Host, title string, last Recipe, done func(Recipe) tea.Cmd, items ...dialog.Item) {
	for _, name := range generate.Algorithms() {
		items = append(items, dialog.Item{Text: name, Detail: algorithmSummaries[name], Run: func() (tea.Cmd, error) {
			askShape(host, name, last, done)
			return nil, nil
		}})
	}
	host.Show(dialog.Menu(title, items))
}

func askShape(host tab.Host, algorithm string, last Recipe, done func(Recipe) tea.Cmd) {
	const help = "An odd size in squares. Add a share such as 20% to open dead ends into loops, and \"contest\" for a closed maze with F in the centre."
	if algorithm == generate.Micromouse && last.Algorithm != algorithm {
		last = Contest
	}
	host.Show(dialog.Prompt("Generate by "+algorithm, help, last.shape(), func(text string) (tea.Cmd, error) {
		r, err := parse(algorithm, text)
		if err != nil {
			return nil, err
		}
		return done(r), nil
	}))
}
