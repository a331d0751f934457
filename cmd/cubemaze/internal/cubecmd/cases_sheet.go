package cubecmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/algsheet"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/cube/userfile"
)

// This file has the sheets of "cube cases": the one that --algs reads, and the one that --picture draws.

// adoptSheet gives the algorithms of --algs to their cases, and names those that solve none.
func (c *casesCommand) adoptSheet(list *search.CaseList) error {
	if !c.Flags().Changed("algs") {
		return nil
	}
	file, err := cli.Interruptible(c.Context(), func() (userfile.File, error) { return userfile.Read(c.sheet, algsheet.MaxBytes) })
	if err != nil {
		return err
	}
	entries, err := algsheet.Read(file.Text)
	if err != nil {
		return userfile.Error(c.sheet, err)
	}
	adopts := func(moves cube.Sequence) bool {
		_, ok := list.Adopt(algsheet.Core(moves))
		return ok
	}
	for _, entry := range entries {
		if err := c.Context().Err(); err != nil {
			return err
		}
		if slices.ContainsFunc(entry.Readings(), adopts) {
			continue
		}
		why := cmp.Or(entry.Err, errors.New("it solves none of these cases"))
		place := fmt.Sprintf("%s:%d", userfile.DisplayName(c.sheet), entry.Line)
		cli.PrintNote(c.Command, place, fmt.Sprintf("left out, since %v: %s", why, entry.Label()))
	}
	if !slices.ContainsFunc(list.Cases, func(one search.Case) bool { return one.Own }) {
		return userfile.Error(c.sheet, fmt.Errorf("none of its algorithms solves a case from %v to %v", list.From(), list.To()))
	}
	return nil
}

func (c *casesCommand) preparePicture() error {
	if !c.Flags().Changed("picture") {
		return nil
	}
	if err := cli.CheckEnding(c.picture, "SVG", ".svg"); err != nil {
		return err
	}
	return c.files.Prepare(c.picture, c.sheet, c.goals.Use)
}

// writePicture draws the sheet. Cases with names come first, in the order of those.
func (c *casesCommand) writePicture(list *search.CaseList) error {
	if !c.Flags().Changed("picture") {
		return nil
	}
	sheet := algsheet.Sheet{Title: fmt.Sprintf("From %v to %v", list.From(), list.To()), Scheme: whiteDown(c.scheme)}
	var unnamed []algsheet.Card
	for i, one := range list.Cases {
		card := algsheet.Card{Name: one.Name, Note: chanceOf(one), Cube: masked(one, list.To()), Algorithms: one.Algorithms()}
		if len(one.Moves) == 0 {
			card.Note = algorithmOf(one)
		}
		if one.Name == "" {
			card.Name = "Case " + strconv.Itoa(i+1)
			unnamed = append(unnamed, card)
		} else {
			sheet.Cards = append(sheet.Cards, card)
		}
	}
	order := collate.New(language.Und, collate.Numeric) // "OLL 9" comes before "OLL 10"
	slices.SortStableFunc(sheet.Cards, func(a, b algsheet.Card) int { return order.CompareString(a.Name, b.Name) })
	sheet.Cards = append(sheet.Cards, unnamed...)
	return c.files.Write(c.picture, func(w io.Writer) error { return algsheet.WriteSVG(w, sheet) })
}

// whiteDown turns a cube with white on top over. That is how people hold it, and white would not show on paper.
func whiteDown(scheme cube.Scheme) cube.Scheme {
	if scheme[cube.Up] == cube.White {
		scheme[cube.Up], scheme[cube.Down] = scheme[cube.Down], scheme[cube.Up]
		scheme[cube.Left], scheme[cube.Right] = scheme[cube.Right], scheme[cube.Left]
	}
	return scheme
}
