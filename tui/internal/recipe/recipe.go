// Package recipe asks the user what kind of maze to generate.
package recipe

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

var algorithmLooks = map[string]string{
	"backtracker":       "long, winding corridors",
	"prim":              "grows outwards; many short dead ends",
	"kruskal":           "joins patches everywhere at once",
	"wilson":            "every maze equally likely",
	"eller":             "a row at a time",
	"division":          "splits rooms with long walls",
	generate.Micromouse: "by the contest's rules; no wall follower arrives",
}

// A Recipe is what to generate.
type Recipe generate.Options

// Contest is the classic micromouse maze, of 16 by 16 cells.
var Contest = Recipe{Algorithm: generate.Micromouse, Width: 33, Height: 33}

// String returns the recipe in a few words.
func (r Recipe) String() string { return r.Algorithm + " " + r.shape() }

// shape returns the recipe, but for its algorithm, as parse reads it.
func (r Recipe) shape() string {
	text := fmt.Sprintf("%dx%d", r.Width, r.Height)
	if r.Braid > 0 {
		text += fmt.Sprintf(" %.4g%%", r.Braid*100)
	}
	if r.Contest {
		text += " contest"
	}
	return text
}

// parse reads a size, and after it perhaps a share of loops and the word contest: "33x33 20% contest".
func parse(algorithm, text string) (Recipe, error) {
	r := Recipe{Algorithm: algorithm}
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		var err error
		if percent, ok := strings.CutSuffix(word, "%"); ok {
			r.Braid, err = strconv.ParseFloat(percent, 64)
			r.Braid /= 100
		} else if word == "contest" {
			r.Contest = true
		} else {
			width, height, _ := strings.Cut(strings.Replace(word, "×", "x", 1), "x")
			var heightErr error
			r.Width, err = strconv.Atoi(width)
			r.Height, heightErr = strconv.Atoi(cmp.Or(height, width))
			err = errors.Join(err, heightErr)
		}
		if err != nil {
			return r, fmt.Errorf("%q is not a size such as 41x21, a share such as 20%%, or the word contest", word)
		}
	}
	return r, generate.Options(r).Check()
}

// Ask offers the algorithms after some other items, then asks for the rest of a recipe, and calls then with it.
func Ask(host tab.Host, title string, last Recipe, then func(Recipe) tea.Cmd, items ...dialog.Item) {
	for _, name := range append(generate.Algorithms(), generate.Micromouse) {
		items = append(items, dialog.Item{Text: name, Detail: algorithmLooks[name], Run: func() (tea.Cmd, error) {
			askShape(host, name, last, then)
			return nil, nil
		}})
	}
	host.Show(dialog.Menu(title, items))
}

func askShape(host tab.Host, algorithm string, last Recipe, then func(Recipe) tea.Cmd) {
	const help = "An odd size in squares. Add a share such as 20% to open dead ends into loops, and \"contest\" for a closed maze with F in the centre."
	if algorithm == generate.Micromouse && last.Algorithm != algorithm {
		last = Contest
	}
	host.Show(dialog.Prompt("Generate by "+algorithm, help, last.shape(), func(text string) (tea.Cmd, error) {
		r, err := parse(algorithm, text)
		if err != nil {
			return nil, err
		}
		return then(r), nil
	}))
}
