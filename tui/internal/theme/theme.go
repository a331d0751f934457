// Package theme has the screen's colours and styles, and the functions that lay out styled text.
//
// A [Mode] describes the terminal and the user's choices, and [New] makes the [Theme] for it. The frame makes a new
// one whenever the mode changes and hands it to every View, so a tab names a style by its role and never a colour.
//
// [Theme.Pane], [Fit], [Wrap], [Spread] and [Overlay] measure text in terminal cells, and leave its styles whole.
package theme

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// Mode is what a theme is made for.
type Mode struct {
	Light   bool                 // the terminal's background is light
	Profile colorprofile.Profile // the colours that it has
	Letters bool                 // stickers and dwarves show letters; always so without colours
	Still   bool                 // a cube jumps to its next state, and is not seen turning
}

// Colourless reports whether only bold, underline and reverse can set text apart.
func (m Mode) Colourless() bool { return m.Profile <= colorprofile.ASCII }

// Theme holds the styles for one Mode. Ordinary text has no style: it is in the terminal's own colour.
type Theme struct {
	Mode

	// Series are colours for telling things apart, such as dwarves or methods.
	Series []color.Color

	Strong, Muted, Accent  lipgloss.Style
	Good, Warning, Error   lipgloss.Style
	Border                 lipgloss.Style // of a pane without the focus, and any other rule
	Key                    lipgloss.Style // the name of a key
	Selected               lipgloss.Style // the chosen row or button, and selected text
	Highlight              lipgloss.Style // a quiet background, as of the current line; nothing with 16 colours or none
	Match                  lipgloss.Style // text that a search found
	Syntax                 Syntax
	LineNumber, Breakpoint lipgloss.Style
	Marker                 lipgloss.Style // the ▶ at the line that runs next
}

// Syntax holds the styles of a script's words.
type Syntax struct {
	Keyword, Macro, Move, Argument, Value, Text, Comment lipgloss.Style
}

// A Shade is one colour for every mode: two indexes into the 256-colour palette, and one of the 16 basic colours.
type Shade struct{ Dark, Light, Basic uint8 }

// The palette has indexes, not RGB values: they look the same wherever there are 256 colours, and are short to send.
var (
	blue    = Shade{75, 26, 12}
	green   = Shade{114, 28, 2}
	yellow  = Shade{221, 130, 3}
	gold    = Shade{221, 100, 3} // on a light background, further from orange than yellow is
	red     = Shade{203, 160, 1}
	violet  = Shade{177, 91, 5}
	cyan    = Shade{80, 30, 6}
	orange  = Shade{215, 166, 9}
	pink    = Shade{211, 162, 13}
	grey    = Shade{246, 242, 8}
	faint   = Shade{240, 248, 8}
	inverse = Shade{16, 231, 15}
	surface = Shade{Dark: 236, Light: 254}
)

// Colour returns the colour that a shade has in this mode.
func (m Mode) Colour(s Shade) color.Color {
	switch {
	case m.Colourless():
		return lipgloss.NoColor{}
	case m.Profile == colorprofile.ANSI:
		return ansi.BasicColor(s.Basic)
	case m.Light:
		return ansi.IndexedColor(s.Light)
	default:
		return ansi.IndexedColor(s.Dark)
	}
}

// New returns the theme for a mode.
func New(mode Mode) *Theme {
	mode.Letters = mode.Letters || mode.Colourless()
	plain := lipgloss.NewStyle()
	coloured := func(s Shade) lipgloss.Style { return plain.Foreground(mode.Colour(s)) }
	t := &Theme{
		Mode:      mode,
		Strong:    plain.Bold(true),
		Muted:     coloured(grey),
		Accent:    coloured(blue),
		Good:      coloured(green),
		Warning:   coloured(yellow),
		Error:     coloured(red),
		Border:    coloured(faint),
		Key:       coloured(blue).Bold(true),
		Selected:  coloured(inverse).Background(mode.Colour(blue)),
		Highlight: plain.Background(mode.Colour(surface)),
		Match:     coloured(inverse).Background(mode.Colour(yellow)),
		Syntax: Syntax{
			Keyword:  coloured(violet).Bold(true),
			Macro:    coloured(blue),
			Move:     coloured(orange),
			Argument: coloured(pink),
			Value:    coloured(cyan),
			Text:     coloured(green),
			Comment:  coloured(grey),
		},
		LineNumber: coloured(grey),
		Breakpoint: coloured(red),
		Marker:     coloured(green).Bold(true),
	}
	series := []Shade{blue, orange, violet, gold, cyan, pink, green, red}
	if mode.Profile == colorprofile.ANSI { // among 16 colours pink is a second magenta, so it comes later
		series = []Shade{blue, orange, violet, gold, cyan, green, pink, red}
	}
	for _, s := range series {
		t.Series = append(t.Series, mode.Colour(s))
	}
	if mode.Profile <= colorprofile.ANSI {
		t.Selected = plain.Reverse(true)
		t.Highlight = plain
		t.Match = coloured(yellow).Bold(true).Underline(true)
	}
	return t
}

// SeriesColour returns the colour of the i-th thing; the colours repeat.
func (t *Theme) SeriesColour(i int) color.Color { return t.Series[i%len(t.Series)] }
