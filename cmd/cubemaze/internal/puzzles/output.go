package puzzles

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
	"github.com/cubemaze/cubemaze/tui/draw"
)

// StateJSON is the keys that describe a position.
type StateJSON struct {
	State    string `json:"state"`
	Facelets string `json:"facelets"`
	Colors   string `json:"colors"`
	Solved   bool   `json:"solved"`
}

// StateOf describes a position.
func StateOf(p Position) StateJSON {
	return StateJSON{
		State:    p.Cube.String(),
		Facelets: p.Cube.Facelets(),
		Colors:   p.Cube.Colors(p.Puzzle.Scheme),
		Solved:   p.Cube.IsSolved(),
	}
}

// EffectJSON is the keys that describe some moves, and the cycles that they leave.
type EffectJSON struct {
	Order        int        `json:"order"`
	Counts       CountsJSON `json:"counts"`
	CornerCycles []string   `json:"corner_cycles"`
	EdgeCycles   []string   `json:"edge_cycles"`
}

// CountsJSON is the length of some moves in each metric.
type CountsJSON struct {
	HTM   int `json:"htm"`
	QTM   int `json:"qtm"`
	STM   int `json:"stm"`
	Turns int `json:"turns"`
}

// EffectOf describes the moves that led to a cube.
func EffectOf(c cube.Cube, moves cube.Sequence) EffectJSON {
	cycles := c.Cycles()
	return EffectJSON{
		Order:        c.Order(),
		Counts:       CountsJSON(moves.Counts()),
		CornerCycles: CycleWords(cycles.Corners),
		EdgeCycles:   CycleWords(cycles.Edges),
	}
}

// Facts returns the effect as lines.
func (e EffectJSON) Facts() []Fact {
	return []Fact{
		CountsFact(cube.Counts(e.Counts)), ListFact("corners", e.CornerCycles), ListFact("edges", e.EdgeCycles), {"order", strconv.Itoa(e.Order)},
	}
}

// CycleWords returns a list such as ["4*", "3"], which may be empty but is not nil.
func CycleWords(cycles []cube.Cycle) []string {
	words := make([]string, len(cycles))
	for i, cycle := range cycles {
		words[i] = cycle.String()
	}
	return words
}

// A Fact is a labelled line below the net, such as "order 6". One without a value is not printed.
type Fact struct{ Name, Value string }

// StateFacts tell whether a position is solved, and its stickers. The facelets are left out if they are the state.
func StateFacts(p Position) []Fact {
	s := StateOf(p)
	if s.Facelets == s.State {
		s.Facelets = ""
	}
	return []Fact{SolvedFact(p.Cube), {"state", s.State}, {"facelets", s.Facelets}, {"colours", s.Colors}}
}

// SolvedFact says yes or no.
func SolvedFact(c cube.Cube) Fact {
	if c.IsSolved() {
		return Fact{"solved", "yes"}
	}
	return Fact{"solved", "no"}
}

// CountsFact gives the length of some moves in each metric.
func CountsFact(c cube.Counts) Fact {
	return Fact{"moves", fmt.Sprintf("%d HTM, %d QTM, %d STM; %s as made", c.HTM, c.QTM, c.STM, output.Count(c.Turns, "turn"))}
}

// ListFact gives some words, and is left out without any.
func ListFact(name string, words []string) Fact { return Fact{name, strings.Join(words, " ")} }

// PrintFacts prints a line for each fact.
func PrintFacts(w io.Writer, facts ...Fact) {
	for _, f := range facts {
		if f.Value != "" {
			fmt.Fprintf(w, "%-8s %s\n", f.Name, f.Value)
		}
	}
}

// PrintNet draws the net, in letters where there is no colour.
func PrintNet(w io.Writer, p Position) {
	options := draw.Options{Width: 45}
	if !output.HasColor(w) {
		options = draw.Options{Plain: true}
	}
	styled := output.Styled(w)
	for line := range strings.Lines(draw.Net(p.Cube, p.Puzzle.Scheme, options)) {
		fmt.Fprintln(styled, strings.TrimRight(line, " \n"))
	}
}

// The sides of pictures, in pixels.
const (
	pngSide = 512
	gifSide = 320
)

// PictureFlag is --picture.
type PictureFlag struct {
	cmd   *cobra.Command
	name  string
	files *cli.OutputFiles
	body  func(cube.Cube, cube.Scheme) picture.Body
}

// AddPictureFlag adds --picture, for a puzzle that has a body.
func AddPictureFlag(cmd *cobra.Command, body func(cube.Cube, cube.Scheme) picture.Body) *PictureFlag {
	f := &PictureFlag{cmd: cmd, body: body}
	cmd.Flags().StringVar(&f.name, "picture", "", "also draw it into `FILE`: a .png, or a .gif of ALG being played")
	cli.CompleteFlag(cmd, "picture", cli.CompleteFiles)
	f.files = cli.AddForceFlag(cmd)
	return f
}

// Write draws a position, or the moves that led to it, into the file. Without --picture it does nothing.
func (f *PictureFlag) Write(ctx context.Context, p Position, moves cube.Sequence) error {
	if !f.cmd.Flags().Changed("picture") {
		return nil
	}
	sceneOf := func(c cube.Cube) picture.Scene {
		return picture.Scene{Body: f.body(c, p.Puzzle.Scheme), Camera: picture.Usual()}
	}
	var fill func(io.Writer) error
	switch strings.ToLower(filepath.Ext(f.name)) {
	case ".png":
		fill = func(w io.Writer) error { return picture.WritePNG(w, new(sceneOf(p.Cube)), pngSide) }
	case ".gif":
		fill = func(w io.Writer) error {
			return picture.WriteGIF(ctx, w, p.Cube.Apply(moves.Inverse()), moves, sceneOf, gifSide)
		}
	default:
		return cli.UsageErrorf("--picture needs a name that ends in .png or .gif, not %q", f.name)
	}
	return f.files.Write(f.name, fill)
}
