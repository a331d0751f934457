package edit

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/maze"
)

func TestAnyEditsCanBeSavedUndoneAndRedone(t *testing.T) {
	original, err := maze.Builtin(maze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	room := original.String()
	rapid.Check(t, func(t *rapid.T) {
		e := New(original)
		text := func() string { return e.Maze().String() }
		somewhere := rapid.Custom(func(t *rapid.T) maze.Point {
			return maze.Point{X: rapid.IntRange(-1, 9).Draw(t, "x"), Y: rapid.IntRange(-1, 5).Draw(t, "y")}
		})
		edits := []func() error{e.ToggleWall, e.MoveStart, e.MoveFinish, e.AddFinish, e.Undo, e.Redo}
		savedText := room
		t.Repeat(map[string]func(*rapid.T){
			"key": func(t *rapid.T) {
				e.MoveTo(somewhere.Draw(t, "cursor"))
				_ = edits[rapid.IntRange(0, len(edits)-1).Draw(t, "edit")]() // a refusal changes nothing
			},
			"drag": func(t *rapid.T) {
				e.Press(somewhere.Draw(t, "from"))
				e.Drag(somewhere.Draw(t, "via"))
				e.Drag(somewhere.Draw(t, "to"))
			},
			"save": func(*rapid.T) {
				e.MarkSaved()
				savedText = text()
			},
			"": func(t *rapid.T) {
				if now := text(); !e.Modified() && now != savedText {
					t.Fatalf("this passes for saved:\n%s", now)
				}
			},
		})
		edited, count := text(), len(e.undoStack)
		for range count {
			if err := e.Undo(); err != nil {
				t.Fatal(err)
			}
		}
		if text() != room {
			t.Fatalf("undoing left\n%s", text())
		}
		for range count {
			if err := e.Redo(); err != nil {
				t.Fatal(err)
			}
		}
		if text() != edited {
			t.Fatalf("redoing gave\n%s", text())
		}
	})
}
