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
	"github.com/cubemaze/cubemaze/cube/algsheet"
	"github.com/cubemaze/cubemaze/cube/fingers"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/tui/draw"
)

type casesJSON struct {
	Cases []caseJSON `json:"cases"`
}

// caseJSON has an error in place of the algorithms and their figures, if none were found.
type caseJSON struct {
	Name       string   `json:"name,omitempty"`
	Moves      string   `json:"moves,omitempty"`
	Length     int      `json:"length,omitempty"`
	Fingers    float64  `json:"fingers,omitempty"`
	Algorithms []string `json:"algorithms,omitempty"`
	Own        bool     `json:"own,omitempty"`
	Chance     float64  `json:"chance"`
	State      string   `json:"state"`
	Error      string   `json:"error,omitempty"`
}

func casesOf(cases []search.Case) casesJSON {
	list := make([]caseJSON, len(cases))
	for i, c := range cases {
		list[i] = caseJSON{
			Name: c.Name, Moves: c.Moves.String(), Length: c.Length(), Fingers: fingers.Cost(c.Moves),
			Own: c.Own, Chance: c.Chance, State: c.State.String(),
		}
		for _, moves := range c.Algorithms() {
			list[i].Algorithms = append(list[i].Algorithms, moves.String())
		}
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
		printCaseTable(w, cases)
	}
	fmt.Fprintln(w, summary(cases))
}

// printCaseTable has a row for each algorithm. The names come last, so that the other columns are always in their places.
func printCaseTable(w io.Writer, cases []search.Case) {
	rows := [][]string{{"case", "chance", "turns", "algorithm", "name"}}
	for i, c := range cases {
		rows = append(rows, []string{strconv.Itoa(i + 1), chanceOf(c), strconv.Itoa(c.Length()), algorithmOf(c), labelOf(c)})
		for _, moves := range c.Others {
			rows = append(rows, []string{"", "", strconv.Itoa(algsheet.Core(moves).Turns()), moves.String(), ""})
		}
	}
	if !slices.ContainsFunc(cases, func(c search.Case) bool { return labelOf(c) != "" }) {
		for i, row := range rows {
			rows[i] = row[:len(row)-1]
		}
	}
	output.Table(w, rows)
}

// labelOf returns a case's name, and says if its algorithm is from the user's sheet.
func labelOf(c search.Case) string {
	if c.Own {
		return strings.TrimSpace(c.Name + " (own)")
	}
	return c.Name
}

func printCards(w io.Writer, cases []search.Case, picture func(search.Case) string, perRow int) {
	words := lipgloss.NewStyle().Width(textWidth+2).Padding(0, 1)
	cards := make([]string, len(cases))
	for i, c := range cases {
		heading := fmt.Sprintf("Case %d, chance %s\n", i+1, chanceOf(c))
		if label := labelOf(c); label != "" {
			heading += label + "\n"
		}
		if len(c.Moves) > 0 {
			heading += output.Count(c.Length(), "turn") + ":\n"
		}
		algorithms := []string{algorithmOf(c)}
		for _, moves := range c.Others {
			algorithms = append(algorithms, moves.String())
		}
		text := heading + strings.Join(algorithms, "\nor ")
		cards[i] = lipgloss.JoinHorizontal(lipgloss.Center, picture(c), words.Render(text))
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
	paint := draw.Net
	if differOnlyOnTop(cases, to) {
		paint = draw.Top
	}
	return func(c search.Case) string { return paint(masked(c, to), scheme, options) }
}

// masked returns a case's cube without the stickers that the goal ignores.
func masked(c search.Case, to *goal.Goal) cube.Cube {
	for p, ignored := range to.Ignored(c.State) {
		if ignored {
			c.State[p] = cube.Unknown
		}
	}
	return c.State
}

func differOnlyOnTop(cases []search.Case, to *goal.Goal) bool {
	return !slices.ContainsFunc(cases, func(c search.Case) bool { return !algsheet.InTopLayer(masked(c, to)) })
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

// algorithmOf returns a case's moves, or why it has none.
func algorithmOf(c search.Case) string {
	if len(c.Moves) > 0 {
		return c.Moves.String()
	}
	if gaveUp, ok := errors.AsType[*search.GaveUpError](c.Err); ok {
		return fmt.Sprintf("gave up: more than %d turns", gaveUp.RuledOut)
	}
	if tooLong, ok := errors.AsType[*search.TooLongError](c.Err); ok {
		return "none of up to " + output.Count(tooLong.MaxLength, "turn")
	}
	if errors.Is(c.Err, search.ErrTooManyWays) {
		return "too many to list"
	}
	return "impossible"
}

// summary counts the cases, and gives the mean length over all cubes if each case has one.
func summary(cases []search.Case) string {
	text := output.Count(len(cases), "case")
	mean := 0.0
	for _, c := range cases {
		if len(c.Moves) == 0 {
			return text
		}
		mean += c.Chance * float64(c.Length())
	}
	return fmt.Sprintf("%s; %.2f turns a cube on average, without U before and after", text, mean)
}
