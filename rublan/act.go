package rublan

import (
	"context"
	"strings"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file runs a script in a [World].

// StartIn is [Machine.Start] for a program that has a [World]. The run ends with an
// action's [LastTick]; it is an error if the macro ends before that.
func (m *Machine) StartIn(world World, name string, args ...string) error {
	if p := m.program; p.world == nil {
		names := make([]string, len(p.worlds))
		for i, v := range p.worlds {
			names[i] = v.Name
		}
		return p.sources[0].whole().locate(syntax.Errorf(0, "this is a script for the cube: the line USE %s is missing before the first macro", strings.Join(names, " or ")))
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
	m.pausing = true
	err := m.advance(ctx)
	m.pausing = false
	return err
}

func (m *Machine) advance(ctx context.Context) error {
	ticks, limit := m.ticks, m.steps+DefaultMaxSteps
	for !m.Done() {
		if err := m.burst(ctx, min(stepsBetweenLooks, limit-m.steps)); err != nil || m.ticks != ticks {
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

// act does what is left of a line's actions. It returns the node to go on
// from, which is the same if the line is unfinished, and whether the hot loop may.
func (m *Machine) act(at *node) (next *node, goOn bool) {
	for goOn = true; goOn && m.acted < len(at.actions); m.acted++ {
		effect, err := m.world.Act(int(at.actions[m.acted].number))
		if err != nil {
			m.refusal = err
			return at, false
		}
		if effect != Instant {
			m.ticks++
			goOn = !m.pausing
		}
		if effect == LastTick {
			return nil, false
		}
	}
	if m.acted < len(at.actions) {
		return at, false
	}
	m.acted = 0
	return at.next, goOn
}

// refused explains the action that the world has refused.
func (m *Machine) refused(at *node) error {
	offset := int(at.actions[m.acted].offset)
	if syntax.HasArguments(at.line().Text) {
		offset = 0
	}
	return m.fail(at, syntax.Wrap(offset, m.refusal))
}
