package rublan

// A World is what a script acts on in place of the cube. Its actions, things and
// places are numbered as its [Vocabulary] lists them.
type World interface {
	// Act does one action. After an error it must be as it was.
	Act(action int) (Effect, error)
	// Sense tells whether "THING ison PLACE" holds.
	Sense(s Sense) bool
	// Key is the same for two states of the world only if no script can tell them apart.
	Key() Key
	// Clone returns a copy that later changes to either leave alone.
	Clone() World
}

// Sense is a test "THING ison PLACE".
type Sense struct{ Thing, Place int }

// Key stands for the state of a [World] in the proof that a loop never ends.
type Key struct{ A, B, C uint64 }

// Effect is what an action means for the run.
type Effect uint8

// The effects.
const (
	// Instant takes no time.
	Instant Effect = iota
	// Tick takes one tick of the world's time.
	Tick
	// LastTick does so too, and ends the run, even in the middle of a line.
	LastTick
)

// Vocabulary is the words of a [World]. A script may write them in any letter case.
type Vocabulary struct {
	// Name is what stands after USE.
	Name string
	// Actions stand after !, Things before ison and Places after it. Spaces are optional
	// in a condition, so the last two must have neither x nor ison in them.
	Actions, Things, Places []string
	// Where, Aim and State are for messages: "the maze", "the dwarf reaches F", "square and heading".
	Where, Aim, State string
}

// World returns the vocabulary that a USE line has chosen, or nil for a script that turns the cube.
func (p *Program) World() *Vocabulary { return p.world }

// WorldOf returns the same for a script that may have errors.
func WorldOf(source Source, options Options) *Vocabulary {
	return newCompiler(source, options).program.world
}
