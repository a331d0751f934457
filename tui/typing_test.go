package tui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// BenchmarkTyping measures a key in the Cube tab's editor, from the message to the drawn screen.
func BenchmarkTyping(b *testing.B) {
	for _, lines := range []int{5_000, 600_000} { // the second is close to the limit of 8 MiB
		b.Run(fmt.Sprint(lines, " lines"), func(b *testing.B) {
			var text strings.Builder
			text.WriteString("MACRO main\n  _m$0\nENDMACRO\n")
			for n := range lines / 5 {
				fmt.Fprintf(&text, "MACRO m%d\n  IF G ison TO7\n    !R U R' U'\n  ENDIF\nENDMACRO\n", n)
			}
			options := Options{Cube: CubeOptions{Script: &userfile.File{Text: text.String()}}}
			s := tuitest.New(b, func(host tab.Host) []tab.Tab { return newTabs(host, options) })
			s.Resize(160, 45).Press("i", "end")
			for i := 0; b.Loop(); i++ {
				s.Press([]string{"x", "backspace"}[i%2])
			}
		})
	}
}
