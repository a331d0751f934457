package scriptcmd

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/safe"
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
	rublan.Discard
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
	fmt.Fprintln(t.out, safe.Lines(text))
	if t.watched {
		_ = t.out.Flush()
	}
}

func (t *transcript) Show(_ rublan.Pieces, names string) {
	if names != "" {
		t.Print(names)
	}
}

func (t *transcript) endLine() {
	if t.column > 0 {
		fmt.Fprintln(t.out)
		t.column = 0
	}
}

// printRunJSON holds the text and the moves back until the end, so that a run that fails prints nothing.
func printRunJSON(w io.Writer, play playFunc) error {
	var sink jsonSink
	defer sink.text.Close()
	defer sink.moves.Close()
	end, err := play(&sink)
	if err := cmp.Or(err, sink.text.Err(), sink.moves.Err()); err != nil {
		return err
	}
	fmt.Fprintf(w, `{"state":"%v","solved":%t,"output":`, end, end.IsSolved())
	err = sink.text.Print(w)
	fmt.Fprint(w, `,"moves":`)
	err = cmp.Or(err, sink.moves.Print(w))
	fmt.Fprintln(w, "}")
	return err
}

// jsonSink collects a run's text and moves as the items of two JSON lists.
type jsonSink struct {
	rublan.Discard
	text, moves output.List
}

func (s *jsonSink) Moves(moves cube.Sequence) {
	for _, move := range moves {
		s.moves.Add([]byte(`"` + move.String() + `"`))
	}
}

func (s *jsonSink) Print(text string) { s.text.Add(output.Marshal(text)) }

func (s *jsonSink) Show(_ rublan.Pieces, names string) {
	if names != "" {
		s.Print(names)
	}
}
