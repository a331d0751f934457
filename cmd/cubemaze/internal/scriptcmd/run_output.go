package scriptcmd

import (
	"bufio"
	"fmt"
	"io"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// playFunc runs a script from its start, and returns the cube at its end.
type playFunc func(rublan.Sink) (cube.Cube, error)

func printTranscript(w io.Writer, play playFunc) (cube.Cube, cube.Counts, error) {
	t := &transcript{out: bufio.NewWriter(w), watched: output.IsTerminal(w)}
	defer t.out.Flush()
	end, err := play(t)
	t.endLine()
	return end, t.counter.Counts(), err
}

// transcript prints a script's text as it comes, and between the lines its moves, indented.
type transcript struct {
	out     *bufio.Writer
	watched bool // someone waits for each line
	column  int
	counter cube.Counter
}

func (t *transcript) Moves(moves cube.Sequence) {
	const lineWidth = 76
	t.counter.Add(moves)
	for _, move := range moves {
		if t.column >= lineWidth {
			t.endLine()
		}
		gap := " "
		if t.column == 0 {
			gap = "  "
		}
		n, _ := t.out.WriteString(gap + move.String())
		t.column += n
	}
}

func (t *transcript) Print(text string) {
	t.endLine()
	fmt.Fprintln(t.out, userfile.SafeLines(text))
	if t.watched {
		_ = t.out.Flush()
	}
}

func (t *transcript) Stage(string) {}

func (t *transcript) endLine() {
	if t.column > 0 {
		fmt.Fprintln(t.out)
		t.column = 0
	}
}

// printRunJSON plays the script three times: for its result, its text and its moves. A run is always the
// same, so neither list has to be kept in memory, and a run that fails prints nothing.
func printRunJSON(w io.Writer, play playFunc) error {
	out := bufio.NewWriter(w)
	defer out.Flush()
	end, err := play(nil)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, `{"state":"%v","solved":%t,"output":[`, end, end.IsSolved())
	if _, err := play(&jsonSink{List: output.List{Writer: out}}); err != nil {
		return err
	}
	fmt.Fprint(out, `],"moves":[`)
	if _, err := play(&jsonSink{List: output.List{Writer: out}, ofMoves: true}); err != nil {
		return err
	}
	fmt.Fprintln(out, "]}")
	return nil
}

// jsonSink prints either a run's moves or its text as the items of a JSON list.
type jsonSink struct {
	output.List

	ofMoves bool
}

func (l *jsonSink) Moves(moves cube.Sequence) {
	if l.ofMoves {
		for _, move := range moves {
			l.Add([]byte(`"` + move.String() + `"`))
		}
	}
}

func (l *jsonSink) Print(text string) {
	if !l.ofMoves {
		l.Add(output.Marshal(text))
	}
}

func (l *jsonSink) Stage(string) {}
