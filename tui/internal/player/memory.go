package player

import (
	"slices"
	"time"

	"github.com/cubemaze/cubemaze/tui/internal/kept"
)

// Recall takes the speed that was last chosen under a name, if it is one of the player's.
func (p *Player) Recall(memory *kept.Memory, name string) {
	if speed := slices.Index(p.intervals, time.Duration(memory.Settings.Speeds[name])); speed >= 0 {
		p.speed = speed
	}
	p.Remember(memory, name)
}

// Remember keeps each speed that the user chooses from now on.
func (p *Player) Remember(memory *kept.Memory, name string) {
	p.chosen = func(step time.Duration) {
		memory.Choose(func(s *kept.Settings) { s.SetSpeed(name, step) })
	}
}
