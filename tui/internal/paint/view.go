package paint

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

const instructions = "Type each sticker's colour, row by row from the top left, as you see the face. " +
	"Arrows or a click move the cursor, and ctrl+t turns a face that was entered sideways."

// View tells what is wrong, how to hold the puzzle, and how many stickers of each colour there are.
// It leaves out the paragraphs that do not fit.
func (p *Painter) View(th *theme.Theme, width, height int) string {
	var shown []string
	for _, paragraph := range p.paragraphs(th, width) {
		paragraph = lipgloss.Wrap(paragraph, width, "")
		height -= lipgloss.Height(paragraph) + min(len(shown), 1)
		if height < 0 && len(shown) > 0 {
			break
		}
		shown = append(shown, paragraph)
	}
	return strings.Join(shown, "\n\n")
}

func (p *Painter) paragraphs(th *theme.Theme, width int) []string {
	hint := th.Strong.Render(p.rules.Hint(p.cube, p.scheme, p.position()))
	palette := p.palette(th, width)
	about := []string{hint, palette, th.Muted.Render(instructions)}
	if p.rules.Help != nil {
		about = slices.Concat([]string{hint}, p.rules.Help(th, p.cube, p.position(), width))
		about = slices.Insert(about, min(len(about), 3), palette)
	}
	switch {
	case len(p.unseen()) > 0 && p.comparison.doubt != "":
		return append([]string{th.Warning.Render(p.comparison.doubt) + " Paint this face too, or leave it if it is right, and press Enter."}, about...)
	case len(p.unseen()) > 0:
		return append([]string{"The picture is how your cube should look. Paint a face that differs, and press Enter. Tab goes to the next face."}, about...)
	case p.fault != nil:
		advice := "Paint over what is wrong."
		if len(p.suspects()) > 0 {
			advice = "Check the marked stickers, and paint over what is wrong. Enter goes to the next one."
		}
		return append([]string{th.Error.Render("This cannot be: " + reason(p.fault) + "."), advice}, about...)
	case p.complete && countStickers(p.cube, cube.Unknown) > 0:
		return slices.Insert(about, 0, th.Good.Render("These stickers decide the rest. Press Enter to use them."))
	case p.complete:
		return slices.Insert(about, 0, th.Good.Render("This cube can exist. Press Enter to use it."))
	case p.comparison != nil && p.comparison.doubt != "":
		return slices.Insert(about, 0, th.Warning.Render(p.comparison.doubt)+" Go on with the stickers.")
	case p.comparison != nil:
		return slices.Insert(about, 0, "A slip shows in the corners: paint them, and press Enter.")
	}
	return about
}

var (
	// stickerNames finds the names of one piece's stickers, and faceLetter the face that follows a colour.
	stickerNames = regexp.MustCompile(`\b[A-Z]{2}[0-8]( [A-Z]{2}[0-8])*\b`)
	faceLetter   = regexp.MustCompile(` \([URFDLB]\)`)
)

// reason words a fault for someone who sees the puzzle, but no names on its stickers.
func reason(err error) string {
	fault, ok := errors.AsType[*cube.StateError](err)
	if !ok {
		return err.Error()
	}
	return stickerNames.ReplaceAllStringFunc(faceLetter.ReplaceAllString(fault.Reason, ""), func(names string) string {
		for p := range cube.Positions {
			if strings.HasPrefix(names, p.String()) {
				return placeOf(p)
			}
		}
		return names
	})
}

// placeOf says where a sticker's piece is, as in "the top front right".
func placeOf(p cube.Position) string {
	words := []string{"the"}
	for _, face := range []cube.Face{cube.Up, cube.Down, cube.Front, cube.Back, cube.Left, cube.Right} {
		if slices.ContainsFunc(p.Piece(), func(sticker cube.Position) bool { return sticker.Face() == face }) {
			words = append(words, face.Name())
		}
	}
	return strings.Join(words, " ")
}

// palette lists each colour with its key and its count, in as many columns as fit.
func (p *Painter) palette(th *theme.Theme, width int) string {
	const columnWidth = 16
	columns := min(max(width/columnWidth, 1), 3)
	var out strings.Builder
	for color := range cube.Colors {
		count := countStickers(p.cube, p.scheme.Face(color))
		style := th.Muted
		switch {
		case count == 9:
			style = th.Good
		case count > 9:
			style = th.Error
		}
		swatch := lipgloss.NewStyle().Foreground(render.StickerColor(color)).Background(render.Plate).Render(" ■ ")
		if th.Colourless() {
			swatch = ""
		}
		name := color.Name()
		tally := style.Render(fmt.Sprintf("%2d/9", count))
		if len(p.unseen()) > 0 { // the other faces may be wrong too, so a count says nothing
			tally = ""
		}
		fmt.Fprintf(&out, "%s %s%-6s%4s ", swatch, th.Key.Render(name[:1]), name[1:], tally)
		if (int(color)+1)%columns == 0 {
			out.WriteByte('\n')
		}
	}
	return strings.TrimSuffix(out.String(), "\n")
}
