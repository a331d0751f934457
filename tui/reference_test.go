package tui

import "testing"

func TestTheReferenceIsAtHand(t *testing.T) {
	s := newScreen(t)
	s.Press("?").Type("reference").Press("enter").Want("Rublan reference", "Tomáš Křen")
	s.Type("never ends").Want("Brent").WantNo("Tomáš Křen")
	s.Type("zz").Want("nothing matches")
	s.Press("esc", "i", "ctrl+home").Type("WHILENOT 1").Press("left", "left", "left", "f6").Want("▌ WHILENOT cond")
}
