package cubecmd

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/tui/draw"
)

type casesJSON struct {
	Cases []caseJSON `json:"cases"`
}

// caseJSON has an error in place of the moves and their length, if none were found.
type caseJSON struct {
	Moves  string  `json:"moves,omitempty"`
	Length int     `json:"length,omitempty"`
	Chance float64 `json:"chance"`
	State  string  `json:"state"`
	Error  string  `json:"error,omitempty"`
}

func casesOf(cases []search.Case) casesJSON {
	list := make([]caseJSON, len(cases))
	for i, c := range cases {
		list[i] = caseJSON{Moves: c.Moves.String(), Length: len(c.Moves), Chance: c.Chance, State: c.State.String()}
		if c.Err != nil {
			list[i].Error = c.Err.Error()
		}
	}
	return casesJSON{list}
}

// textWidth is the room for the words beside a case's picture.
const textWidth = 23

// printCases prints cards with pictures on a terminal that has room for them, and otherwise a table.
func printCases(w io.Writer, cases []search.Case, to *goal.Goal, scheme cube.Scheme) {
	if len(cases) == 0 {
		fmt.Fprintf(w, "No cases: %v holds already, but for a turn of U.\n", to)
		return
	}
	picture := pictureFor(cases, to, scheme, draw.Options{Plain: !output.HasColor(w)})
	cardWidth := lipgloss.Width(picture(cases[0])) + textWidth + 2
	if perRow := output.Width(w) / cardWidth; perRow > 0 {
		printCards(w, cases, picture, perRow)
	} else {
		rows := [][]string{{"case", "chance", "turns", "algorithm"}}
		for i, c := range cases {
			rows = append(rows, []string{strconv.Itoa(i + 1), chanceOf(c), strconv.Itoa(len(c.Moves)), algorithmOf(c)})
		}
		output.Table(w, rows)
	}
	fmt.Fprintln(w, summary(cases))
}

func printCards(w io.Writer, cases []search.Case, picture func(search.Case) string, perRow int) {
	words := lipgloss.NewStyle().Width(textWidth+2).Padding(0, 1)
	cards := make([]string, len(cases))
	for i, c := range cases {
		heading := fmt.Sprintf("Case %d, chance %s\n", i+1, chanceOf(c))
		if c.Err == nil {
			heading += output.Count(len(c.Moves), "turn") + ":\n"
		}
		cards[i] = lipgloss.JoinHorizontal(lipgloss.Center, picture(c), words.Render(heading+algorithmOf(c)))
	}
	styled := output.Styled(w)
	for row := range slices.Chunk(cards, perRow) {
		for line := range strings.Lines(lipgloss.JoinHorizontal(lipgloss.Top, row...)) {
			fmt.Fprintln(styled, strings.TrimRight(line, " \n"))
		}
		fmt.Fprintln(styled)
	}
}

// pictureFor returns a function that draws a case, with the stickers that the goal ignores left blank.
// It draws the top layer if all the cases differ only there, and otherwise the whole net.
func pictureFor(cases []search.Case, to *goal.Goal, scheme cube.Scheme, options draw.Options) func(search.Case) string {
	masked := func(c search.Case) cube.Cube {
		for p, ignored := range to.Ignored(c.State) {
			if ignored {
				c.State[p] = cube.Unknown
			}
		}
		return c.State
	}
	paint := draw.Top
	if slices.ContainsFunc(cases, func(c search.Case) bool { return !solvedBelowU(masked(c)) }) {
		paint = draw.Net
	}
	return func(c search.Case) string { return paint(masked(c), scheme, options) }
}

func solvedBelowU(c cube.Cube) bool {
	for p := range cube.Positions {
		if !cube.U.Holds(p) && c[p] != p.Face() && c[p] != cube.Unknown {
			return false
		}
	}
	return true
}

// chanceOf returns a case's chance as the fraction that it is, such as 4/27.
func chanceOf(c search.Case) string {
	const rounding = 1e-7
	numerator := 1.0
	for math.Abs(math.Remainder(numerator/c.Chance, 1)) > rounding && numerator < search.MaxStates {
		numerator++
	}
	return fmt.Sprintf("%.0f/%.0f", numerator, numerator/c.Chance)
}

func algorithmOf(c search.Case) string {
	if gaveUp, ok := errors.AsType[*search.GaveUpError](c.Err); ok {
		return fmt.Sprintf("gave up: more than %d turns", gaveUp.RuledOut)
	}
	if c.Err != nil {
		return "impossible"
	}
	return c.Moves.String()
}

// summary counts the cases, and gives the mean length over all cubes if each case has one.
func summary(cases []search.Case) string {
	text := output.Count(len(cases), "case")
	mean := 0.0
	for _, c := range cases {
		if c.Err != nil {
			return text
		}
		mean += c.Chance * float64(len(c.Moves))
	}
	return fmt.Sprintf("%s; %.2f turns a cube on average, without U before and after", text, mean)
}
