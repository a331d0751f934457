package rublan_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/editing"
)

// lines draws the well-formed body of a macro, badly indented.
func lines(t *rapid.T, depth int) string {
	var text strings.Builder
	for range rapid.IntRange(0, 4).Draw(t, "lines") {
		text.WriteString(rapid.SampledFrom([]string{"", " ", "\t\t"}).Draw(t, "indent"))
		condition, _ := expression(t, 0)
		switch kind := rapid.IntRange(0, 5).Draw(t, "kind"); {
		case depth > 0 && kind == 0:
			fmt.Fprintf(&text, "IF %s;%sELSEIF %[1]s x 1;%[3]sELSE;%sENDIF;", condition, lines(t, depth-1), lines(t, 0), lines(t, 0))
		case depth > 0 && kind == 1:
			fmt.Fprintf(&text, "WHILENOT %s;%sENDWHILE;", condition, lines(t, depth-1))
		default:
			text.WriteString(rapid.SampledFrom([]string{
				"!R;", "!M';", "!y;", "!R U R' F2;", "!U $0;", ":$0 said ;", "# note;", "SHOW cWFR4;", "_a F;", "_b $0;", "_b D2;",
			}).Draw(t, "line"))
		}
	}
	return text.String()
}

// outcome is all that can be seen of a run. An error is told by its line and
// reason, because formatting moves its column.
func outcome(m *rublan.Machine, r *recorder, err error) string {
	if e, ok := errors.AsType[*rublan.Error](err); ok {
		err = fmt.Errorf("%v %s", e.Place, e.Reason)
	}
	return fmt.Sprint(m.Cube(), m.Steps(), m.Calls(), r, err)
}

func TestEveryWayOfRunningAgrees(t *testing.T) {
	const limit = 300
	rapid.Check(t, func(r *rapid.T) {
		source := script(fmt.Sprintf("MACRO main;%sENDMACRO;MACRO a;%sENDMACRO;MACRO b;%sENDMACRO", lines(r, 2), lines(r, 2), lines(r, 1)))
		begin := func(text string) (*rublan.Machine, *recorder) {
			m, log := start(t, rublan.Source{Name: source.Name, Text: text}, rublan.Options{})
			m.MaxSteps = limit
			return m, log
		}
		m, log := begin(source.Text)
		want := outcome(m, log, m.Run(t.Context()))

		var replayed cube.Sequence
		for _, item := range log.items {
			if moves, err := cube.Parse(item, nil); err == nil {
				replayed = append(replayed, moves...)
			}
		}
		if cube.Solved().Apply(replayed) != m.Cube() {
			r.Error("the moves that were reported give another cube")
		}

		m, log = begin(editing.Format(source.Text))
		if got := outcome(m, log, m.Run(t.Context())); got != want {
			r.Errorf("formatted: %s\nwant %s", got, want)
		}

		m, log = begin(source.Text)
		var err error
		for err == nil && !m.Done() {
			m.Restore(m.Save())
			m.Next()
			err = m.Step()
		}
		if got := outcome(m, log, err); got != want {
			r.Errorf("stepped, saved and restored: %s\nwant %s", got, want)
		}
	})
}

func FuzzScript(f *testing.F) {
	for _, seed := range []string{
		"IF cW$0 ison cFR5,TO1 x NOT (1);!R U';ELSEIF 0;:a;ELSE;_main G;ENDIF",
		"GOAL a = DF | among(FR FL);MACRO main;EXPECT NOT SOLVED(a+UF) x 1;SHOW cWFR4 FR2;ENDMACRO",
		"USE left;MACRO two # c;WHILENOT FR4 ison TO7;$0;!y;ENDWHILE;ENDMACRO",
	} {
		f.Add(script(seed).Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		formatted := editing.Format(text)
		if editing.Format(formatted) != formatted {
			t.Error("formatting twice differs from once")
		}
		for line := range strings.Lines(text) {
			editing.GoalWord(line, len(line)/2)
			end := 0
			for _, token := range editing.Tokens(line) {
				if token.Start < end || token.End <= token.Start || token.End > len(line) {
					t.Fatalf("token %v is out of order in %q", token, line)
				}
				end = token.End
			}
		}
		run := func(text string) string {
			program, diagnostics := rublan.Compile(rublan.Source{Text: text}, rublan.Options{Load: library})
			if program == nil {
				return fmt.Sprint(len(diagnostics), " messages")
			}
			if program.Searches() {
				return "a search may take too long"
			}
			m := rublan.NewMachine(program)
			m.MaxSteps = 50
			return outcome(m, &recorder{}, errors.Join(m.Start(cube.Solved(), ""), m.Run(t.Context())))
		}
		if plain, indented := run(text), run(formatted); plain != indented {
			t.Errorf("as written: %s\nformatted: %s", plain, indented)
		}
	})
}
