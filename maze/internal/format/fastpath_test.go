package format_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/internal/mazetest"
)

// A byte order mark keeps a file from the fast path, and changes nothing else.
func TestTheFastPathChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(64, 140).Draw(t, "width")
		wall, floor := strings.Repeat("#", width), strings.Repeat(" ", width-3)
		file := []byte(wall + "\n#S" + floor + "#\n" + wall + "\n#" + floor + "F#\n" + wall + "\n")
		for range rapid.IntRange(0, 3).Draw(t, "changes") {
			file[rapid.IntRange(0, len(file)-1).Draw(t, "at")] = rapid.SampledFrom([]byte("# SF.?\n")).Draw(t, "to")
		}
		fast, fastErr := mazetest.Read(string(file), maze.Options{})
		slow, slowErr := mazetest.Read("\ufeff"+string(file), maze.Options{})
		if fmt.Sprint(fastErr) != fmt.Sprint(slowErr) {
			t.Fatalf("got %v, want %v", fastErr, slowErr)
		}
		if fastErr == nil {
			mazetest.WantSame(t, fast, slow)
		}
	})
}
