// Package paint is how the owner of a real puzzle enters it: sticker by sticker, with colour letters.
//
// [Rules] say in which order a puzzle's stickers are asked for, and whether they make a state; [Rubik] has those
// of an ordinary cube. A [Painter] from [New] starts blank. One from [Over] starts from the puzzle as it should
// look, and asks for faces until a slip is found.
//
// A tab holds a painter by listing its actions, handing it keys and pastes, drawing its panel, and showing it in
// the pane of package cubepane, which gives it the clicks on stickers.
package paint

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// Rules are what entering one kind of puzzle needs.
type Rules struct {
	// Blank is the puzzle before anything is entered: what is known of it, in the colours of Scheme.
	Blank  cube.Cube
	Scheme cube.Scheme
	// Order lists the stickers to enter.
	Order []cube.Position
	// Hint tells how to hold the puzzle to see the sticker at the cursor.
	Hint func(c cube.Cube, scheme cube.Scheme, cursor cube.Position) string
	// Finish makes a state of what was entered, or says why there is none. The stickers of a
	// *cube.StateError are marked.
	Finish func(c cube.Cube, scheme cube.Scheme) (cube.Cube, cube.Scheme, error)

	// The rest is for a puzzle whose stickers are not all in view, and may be left out.

	// Hidden reports whether a sticker is covered. The cursor goes there by itself only if Finish, which is
	// then asked after every sticker, names it in a [*MissingError].
	Hidden func(cube.Cube, cube.Position) bool
	// Help returns paragraphs about the sticker at the cursor, most needed first. Those that fit are shown.
	Help func(th *theme.Theme, c cube.Cube, cursor cube.Position, width int) []string
	// Actions apply while painting, besides the painter's own.
	Actions []tab.Action
	// Upright turns a puzzle that is loaded so that it is held as Blank is.
	Upright func(cube.Cube) cube.Cube
}

// MissingError says that nothing is wrong so far, but more stickers are needed.
type MissingError struct {
	Position cube.Position // one of them
}

func (e *MissingError) Error() string { return fmt.Sprintf("the colour of %v is needed", e.Position) }

// draft is the puzzle as it is painted so far. Backspace restores an earlier one.
type draft struct {
	cube    cube.Cube
	scheme  cube.Scheme
	cursor  int              // an index into Rules.Order
	touched [cube.Faces]bool // the faces that the user has painted on
}

// Painter holds a puzzle that is being entered.
type Painter struct {
	draft

	rules     Rules
	undoStack []draft // the draft before each change, the latest last
	fault     error   // why the puzzle cannot exist, once that can be told or the user has asked
	missing   *MissingError
	complete  bool // the stickers decide a state that can exist
	accept    func(cube.Cube, cube.Scheme)

	comparison *comparison // nil unless it was made by [Over]
}

// New returns a blank painter. It calls accept with a state that the user has confirmed.
func New(rules Rules, accept func(cube.Cube, cube.Scheme)) *Painter {
	p := &Painter{rules: rules, accept: accept}
	p.reset()
	return p
}

// reset starts again from the blank puzzle, with nothing to take back.
func (p *Painter) reset() {
	p.clear()
	p.undoStack = nil
}

func (p *Painter) clear() {
	if p.comparison != nil {
		p.comparison = &comparison{explain: p.comparison.explain, asked: cube.Unknown}
	}
	p.Load(p.rules.Blank, p.rules.Scheme)
}

// Resume goes on with a draft, at the first sticker that has no colour.
func (p *Painter) Resume(painted cube.Cube, scheme cube.Scheme) {
	c := p.rules.Blank
	for _, at := range p.rules.Order {
		c[at] = painted[at]
	}
	p.Load(c, scheme)
	p.undoStack = nil
	p.cursor = max(slices.IndexFunc(p.rules.Order, func(at cube.Position) bool { return c[at] == cube.Unknown }), 0)
}

// Draft returns what is painted so far, to be kept. That of a blank painter is zero.
func (p *Painter) Draft() store.Draft {
	if p.cube == p.rules.Blank {
		return store.Draft{}
	}
	return store.Draft{Cube: store.Stickers(p.cube), Scheme: store.Scheme(p.scheme)}
}

// checkpoint lets the next change be taken back.
func (p *Painter) checkpoint() { p.undoStack = append(p.undoStack, p.draft) }

// Load starts from a puzzle that is partly or wholly known, to be corrected.
func (p *Painter) Load(c cube.Cube, scheme cube.Scheme) {
	if p.rules.Upright != nil {
		c = p.rules.Upright(c)
	}
	p.checkpoint()
	p.draft = draft{cube: c, scheme: scheme}
	p.validate()
}

// Actions returns the painter's keys.
func (p *Painter) Actions() []tab.Action {
	step := func(x, y int) func() tea.Cmd {
		return tab.Do(func() { p.step(image.Pt(x, y)) })
	}
	confirm := tab.Action{Keys: []string{"enter"}, Name: "Use the painted cube", Hint: "use it", Run: tab.Do(p.confirm)}
	if p.comparison != nil {
		confirm.Name = "Compare it with how it should look"
		confirm.Hint = "compare"
	}
	return append([]tab.Action{
		{Label: "r g o y b w", Name: "Paint a sticker", Hint: "paint"},
		confirm,
		{Keys: []string{"backspace"}, Name: "Take back the last sticker", Hint: "take back", Run: tab.Do(p.takeBack)},
		{Keys: []string{"delete", "."}, Name: "Mark a sticker as unknown", Run: tab.Do(func() { p.paint(cube.Unknown) })},
		{Keys: []string{"left"}, Name: "Sticker to the left", Rare: true, Run: step(-1, 0)},
		{Keys: []string{"right"}, Name: "Sticker to the right", Rare: true, Run: step(1, 0)},
		{Keys: []string{"up"}, Name: "Sticker above", Rare: true, Run: step(0, -1)},
		{Keys: []string{"down"}, Name: "Sticker below", Rare: true, Run: step(0, 1)},
		{Keys: []string{"tab"}, Name: "Next face", Hint: "next face", Run: tab.Do(p.nextFace)},
		{Keys: []string{"ctrl+t"}, Name: "Turn a face that was entered sideways", Run: tab.Do(p.turnFace)},
		{Name: "Clear all stickers", Run: tab.Do(p.clear)},
	}, p.rules.Actions...)
}

// Input takes a key that no action ran, or a paste. It ignores any other message.
func (p *Painter) Input(msg tea.Msg) error {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return p.paintLetters(msg.Text)
	case tea.PasteMsg:
		return p.paintLetters(msg.Content)
	}
	return nil
}

// paintLetters paints a sticker for each colour letter of a text, and leaves one unknown for each "?" or ".".
func (p *Painter) paintLetters(text string) error {
	var stickers []cube.Face
	for _, letter := range text {
		switch color, ok := cube.ParseColor(letter); {
		case ok:
			stickers = append(stickers, p.scheme.Face(color))
		case letter == '?' || letter == '.':
			stickers = append(stickers, cube.Unknown)
		case !unicode.IsSpace(letter):
			return fmt.Errorf("%q is no colour: type r, g, o, y, b or w", letter)
		}
	}
	for _, sticker := range stickers {
		p.paint(sticker)
	}
	return nil
}

// Pick puts the cursor on a sticker, if it is one to enter.
func (p *Painter) Pick(at cube.Position) {
	if i := slices.Index(p.rules.Order, at); i >= 0 {
		p.cursor = i
	}
}

// Touched reports whether the user has painted any sticker since the painter was cleared or loaded.
func (p *Painter) Touched() bool { return slices.Contains(p.touched[:], true) }

// Scene returns the puzzle as it is entered so far.
func (p *Painter) Scene() render.Scene {
	return render.Scene{Cube: p.cube, Scheme: p.scheme, Cursor: new(p.position()), Marked: p.suspects()}
}

// Status counts the stickers that have a colour, or the faces that have been compared.
func (p *Painter) Status() string {
	if p.overExpected() {
		return fmt.Sprintf("%d/%d faces", int(cube.Faces)-len(p.unseen()), cube.Faces)
	}
	return fmt.Sprintf("%d/%d stickers", int(cube.Positions)-countStickers(p.cube, cube.Unknown), cube.Positions)
}

func (p *Painter) position() cube.Position { return p.rules.Order[p.cursor] }

// step moves the cursor across the net, over any stickers that are given.
func (p *Painter) step(way image.Point) {
	at := render.Net{}.Beside(p.position(), way)
	for !slices.Contains(p.rules.Order, at) {
		at = render.Net{}.Beside(at, way)
	}
	p.Pick(at)
}

func countStickers(c cube.Cube, sticker cube.Face) int {
	return strings.Count(c.String(), sticker.String())
}

func (p *Painter) paint(sticker cube.Face) {
	at := p.position()
	p.checkpoint()
	p.touched[at.Face()] = true
	p.cube[at] = sticker
	faulty := p.fault != nil
	p.validate()
	if faulty && p.missing != nil {
		p.returnToGap()
	} else {
		p.advance()
	}
}

// returnToGap moves the cursor, once a fault is mended, to the first sticker that still needs a colour.
func (p *Painter) returnToGap() {
	p.Pick(p.missing.Position)
	if first := slices.IndexFunc(p.rules.Order, func(at cube.Position) bool { return p.cube[at] == cube.Unknown && p.inView(at) }); first >= 0 {
		p.cursor = first
	}
}

func (p *Painter) inView(at cube.Position) bool {
	return p.rules.Hidden == nil || !p.rules.Hidden(p.cube, at)
}

// advance goes to the next sticker in view or, once it is among the covered ones, to one that is needed.
func (p *Painter) advance() {
	if further := slices.IndexFunc(p.rules.Order[p.cursor+1:], p.inView); further >= 0 && p.inView(p.position()) {
		p.cursor += 1 + further
	} else if p.missing != nil {
		p.Pick(p.missing.Position)
	}
}

func (p *Painter) takeBack() {
	if last := len(p.undoStack) - 1; last >= 0 {
		p.draft = p.undoStack[last]
		p.undoStack = p.undoStack[:last]
		p.validate()
	}
}

func (p *Painter) nextFace() {
	face := p.position().Face()
	order := p.rules.Order
	further := slices.IndexFunc(order[p.cursor:], func(at cube.Position) bool { return at.Face() != face })
	if further < 0 {
		p.cursor = 0
	} else {
		p.cursor += further
	}
}

// turnFace turns the nine stickers of the cursor's face, and nothing around them, clockwise.
// A face with stickers that are given stays as it is.
func (p *Painter) turnFace() {
	face := p.position().Face()
	turned := p.cube
	for i := range 9 {
		if i != 4 && !slices.Contains(p.rules.Order, face.At(i)) {
			return
		}
		turned[face.At(i)] = p.cube[face.At(6-i%3*3+i/3)]
	}
	p.checkpoint()
	p.cube = turned
	p.validate()
}

// validate asks Finish about the stickers, unless it needs all of them and some are still unknown.
func (p *Painter) validate() {
	p.fault = nil
	p.missing = nil
	p.complete = false
	needsMore := p.rules.Hidden == nil && countStickers(p.cube, cube.Unknown) > 0
	if needsMore || len(p.unseen()) > 0 {
		return
	}
	_, _, err := p.rules.Finish(p.cube, p.scheme)
	if !errors.As(err, &p.missing) {
		p.fault = err
		p.complete = err == nil
	}
}

// confirm is what Enter does: it accepts a puzzle that can exist, or goes to a sticker that is needed or in doubt.
func (p *Painter) confirm() {
	if p.comparison != nil && p.compare() {
		return
	}
	if p.missing != nil {
		p.Pick(p.missing.Position)
		return
	}
	state, scheme, err := p.rules.Finish(p.cube, p.scheme)
	p.fault = err
	if err == nil {
		p.reset()
		p.accept(state, scheme)
		return
	}
	// Each Enter goes on to the next sticker that may be wrong.
	suspects := slices.DeleteFunc(slices.Clone(p.suspects()), func(at cube.Position) bool {
		return !slices.Contains(p.rules.Order, at)
	})
	if len(suspects) > 0 {
		p.Pick(suspects[(slices.Index(suspects, p.position())+1)%len(suspects)])
	}
}

// suspects returns the stickers that may be the cause of the fault.
func (p *Painter) suspects() []cube.Position {
	if fault, ok := errors.AsType[*cube.StateError](p.fault); ok {
		return fault.Positions
	}
	return nil
}
