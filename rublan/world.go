package rublan

import (
	"context"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file lets a script act on something other than the cube.

// A World is what a script acts on in place of the cube. Its actions, things and
// places are numbered as its [Vocabulary] lists them.
type World interface {
	// Act does one action. After an error it must be as it was.
	Act(action int) (Effect, error)
	// Sense tells whether "THING ison PLACE" holds.
	Sense(s Sense) bool
	// Key is the same for two states of the world only if no script can tell them apart.
	Key() Key
	// Clone returns an independent copy.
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
	// Where, Aim and State are for messages: "the maze", "the dwarf has reached F", "square and heading".
	Where, Aim, State string
}

// WorldOf is [Program.World] for a script that may have errors.
func WorldOf(source Source, options Options) *Vocabulary {
	return newCompiler(source, options).program.world
}

// worldAction is an action, and where it stands in its line.
type worldAction struct{ number, offset int32 }

// indexOfWord finds a word in any letter case, or returns -1.
func indexOfWord(words []string, word string) int {
	return slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}

func (v *Vocabulary) wording() syntax.Wording {
	return syntax.Wording{Subject: strings.Join(v.Things, ", "), Place: english.WordSeries(v.Places, "or")}
}

// translateActions compiles the words after a ! in a world.
func (t *translator) translateActions(line syntax.Line, o *operands) *syntax.Fault {
	known := t.program.world.Actions
	if syntax.Trim(line.Rest()) == "" {
		return syntax.Errorf(0, "! needs an action after it: %s", english.WordSeries(known, "or"))
	}
	words, badForm := syntax.ParseActions(line.Text, line.Body)
	for _, word := range words {
		number := indexOfWord(known, word.Text)
		if number < 0 {
			return t.unknownAction(word)
		}
		o.actions = append(o.actions, worldAction{int32(number), int32(word.Offset)})
	}
	return badForm
}

// StartIn is [Machine.Start] for a program that has a [World]. The run ends with an
// action's [LastTick]; it is an error if the macro ends before that.
func (m *Machine) StartIn(world World, name string, args ...string) error {
	if p := m.program; p.world == nil {
		names := make([]string, len(p.worlds))
		for i, v := range p.worlds {
			names[i] = v.Name
		}
		f := syntax.Errorf(0, "this is a script for the cube: the line USE %s is missing before the first macro", strings.Join(names, " or "))
		return p.sources[0].whole().locate(f)
	}
	if err := m.start(name, args); err != nil {
		return err
	}
	m.world = world
	return nil
}

// World returns the world as it stands, or nil. [Machine.Restore] replaces it.
func (m *Machine) World() World { return m.world }

// Ticks returns how many actions have taken time.
func (m *Machine) Ticks() int { return m.ticks }

// Advance runs until an action has taken time, which may be in the middle of a line.
// It is an [*Error] if that takes more than [DefaultMaxSteps] steps.
func (m *Machine) Advance(ctx context.Context) error {
	m.pauseAtTick = true
	err := m.advance(ctx)
	m.pauseAtTick = false
	return err
}

func (m *Machine) advance(ctx context.Context) error {
	ticks := m.ticks
	limit := m.steps + DefaultMaxSteps
	for !m.Done() {
		if err := m.runSteps(ctx, min(stepsPerContextCheck, limit-m.steps)); err != nil || m.ticks != ticks {
			return err
		}
		if m.steps == limit {
			return m.fail(m.at, syntax.Errorf(0, "stopped at the limit of 10,000,000 steps without a move"))
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// act does the rest of a line's actions. It returns the next node, which is the same if the line is unfinished
// and nil if the run is over, and whether the hot loop may go on.
func (m *Machine) act(at *node) (next *node, goOn bool) {
	for goOn = true; goOn && m.actionsDone < len(at.actions); m.actionsDone++ {
		effect, err := m.world.Act(int(at.actions[m.actionsDone].number))
		if err != nil {
			m.actErr = err
			return at, false
		}
		if effect != Instant {
			m.ticks++
			goOn = !m.pauseAtTick
		}
		if effect == LastTick {
			return nil, false
		}
	}
	if m.actionsDone < len(at.actions) {
		return at, false
	}
	m.actionsDone = 0
	return at.next, goOn
}

// failedAction explains the action that the world has refused.
func (m *Machine) failedAction(at *node) error {
	offset := int(at.actions[m.actionsDone].offset)
	if syntax.HasArguments(at.line().Text) {
		offset = 0 // it is an offset in the line after substitution
	}
	return m.fail(at, syntax.Wrap(offset, m.actErr))
}
