// Package script is the pane that shows a Rublan script, and all that belongs to the script: its file, the files
// that it uses, and the program that they compile to.
//
// The script has an editor, and each used file a read-only one, of which one is shown at a time (editors.go). Every
// edit compiles again (compile.go). The files are polled, and reloaded when another program changes them (watch.go).
// The user opens and saves the script (files.go), or the tab opens a file that is saved as it is typed (autosave.go).
package script

import (
	"cmp"
	"image"
	"path/filepath"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/document"
	"github.com/cubemaze/cubemaze/tui/internal/editor"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/reference"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// A World is what scripts are written for.
type World interface {
	// Options say how to compile them. The pane adds the loader.
	Options() rublan.Options
	// CheckCondition returns the fault in a breakpoint's condition, if it has one.
	CheckCondition(text string) error
}

// Options suit a pane to its tab.
type Options struct {
	// Preamble stands above main in a new script.
	Preamble string
	// Condition is an example of a breakpoint's condition.
	Condition string
	// Goals are the words that any script may use in a goal.
	Goals []string
	// BuiltIns are offered beside the user's files.
	BuiltIns []methods.Method
	// Compile, if it is set, says how to compile scripts, in place of the world and the usual loader.
	Compile func() rublan.Options
	// Divert, if it is set, hands a picked file that belongs in another tab to that tab, and reports whether it did.
	Divert func(path string) (tea.Cmd, bool)
}

// Pane shows the script, or one of the files that it uses.
type Pane struct {
	// Compiled is called whenever there is a new program, or none: because of an error, or while it is Checking.
	Compiled func()
	// Revised is called before the script that is open is compiled again.
	Revised func()
	// Opened is called when another script has been loaded, before it is compiled, and Saved when it has been saved.
	Opened, Saved func()

	host     tab.Host
	world    World
	options  Options
	doc      document.Document
	builtIn  string // the built-in script that the text came from, until it is saved
	deleted  bool   // the file has been deleted, so the text here is all there is
	watcher  watcher
	autosave autosave
	// tabChooses is set once the tab has chosen a script for the user, who is then offered no other.
	tabChooses bool

	main  *editor.Model
	used  map[string]*editor.Model // read-only, by their sources' names
	shown string                   // a key of used, or "" for the script itself
	size  image.Point

	compiler job.Job
	request  compileRequest // the latest one
	compiled compilation    // the result of that request, unless the pane is Checking
	awaiting func() tea.Cmd // is called when the compiler has finished; may be nil
}

// New returns a pane with a new script.
func New(host tab.Host, world World, options Options) *Pane {
	p := &Pane{Compiled: func() {}, Revised: func() {}, Opened: func() {}, Saved: func() {}, host: host, world: world, options: options}
	p.doc = document.Document{
		Host:     host,
		Limit:    rublan.MaxScriptSize,
		Text:     func() string { return p.main.Text() },
		Modified: p.modified,
		Saved:    p.saved,
	}
	p.startNew()
	return p
}

func (p *Pane) modified() bool { return p.deleted || p.main.Dirty() }

// Source returns the script as it stands in the editor.
func (p *Pane) Source() rublan.Source { return rublan.Source{Name: p.Name(), Text: p.main.Text()} }

// Name returns the script's name, as its places and errors have it.
func (p *Pane) Name() string {
	name := cmp.Or(p.builtIn, p.doc.Name())
	if _, taken := methods.Find(p.doc.File.Name); taken {
		return "./" + name
	}
	return name
}

// Editing reports whether the pane takes every key.
func (p *Pane) Editing() bool { return p.shownEditor().Focused() }

// Update takes keys, pasted text, and the mouse relative to the pane's body.
func (p *Pane) Update(msg tea.Msg) tea.Cmd {
	if key, ok := msg.(tea.KeyPressMsg); ok && key.String() == editor.NextProblemKey && p.goToProblemElsewhere() {
		return nil
	}
	cmd := p.shownEditor().Update(msg)
	p.compileEdits()
	return cmd
}

// SetSize gives the pane's body its size.
func (p *Pane) SetSize(size image.Point) {
	p.size = size
	for _, view := range p.editors() {
		view.SetSize(size.X, size.Y)
	}
}

// Title names the file that is shown.
func (p *Pane) Title() string {
	title := p.Name()
	shown := p.shown
	if p.autosave.on { // the user has not chosen its folder
		title = filepath.Base(title)
		shown = filepath.Base(shown)
	}
	if p.needsSaving() {
		title += " *"
	}
	if p.shown != "" {
		title += " › " + shown
	}
	return safe.Line(title)
}

// View draws the pane's body.
func (p *Pane) View(th *theme.Theme) tab.View {
	return tab.View{Content: p.shownEditor().View(th), Cursor: p.shownEditor().Cursor()}
}

// Unsaved returns the script if it has changes that are not saved. One that is saved as it is typed is
// saved first, so that it is returned only if that fails.
func (p *Pane) Unsaved() *tab.Work {
	_ = p.flush() // a failure shows in the result
	if !p.needsSaving() {
		return nil
	}
	return p.doc.Unsaved()
}

// Actions returns the keys that enter and leave the editor, and the one that opens another script.
func (p *Pane) Actions() []tab.Action {
	editing := p.Editing()
	return []tab.Action{
		{Keys: []string{"i"}, Name: "Edit the script", Hint: "edit", Off: editing, Run: tab.Do(p.shownEditor().Focus)},
		{Keys: []string{"esc"}, Name: "Stop editing", Hint: "done", Ends: true, Off: !editing, Run: tab.Do(p.escape)},
		{Keys: p.Keys("o", "ctrl+o"), Name: "Open a file or a built-in script", Words: "load method example", Hint: tab.HintIf(!editing, "open"), Off: p.tabChooses, Run: tab.Do(p.pickFile)},
	}
}

// WritingActions returns the keys for saving, formatting and navigating.
func (p *Pane) WritingActions() []tab.Action {
	editing := p.Editing()
	return []tab.Action{
		{Keys: []string{"ctrl+s"}, Name: "Save", Hint: tab.HintIf(editing && (!p.autosave.on || p.autosave.failed), "save"), Run: func() tea.Cmd { return p.doc.Save(nil) }},
		{Name: "Save as", Rare: !editing, Off: p.autosave.on, Run: func() tea.Cmd { return p.doc.SaveAs(nil) }},
		{Name: "New script", Words: "write create", Rare: !editing, Off: p.tabChooses, Run: func() tea.Cmd { return p.doc.Leave(tab.Do(p.editNew)) }},
		{Name: "Reload the file, dropping any changes", Rare: true, Off: p.doc.File.Name == "", Run: tab.Do(p.reload)},
		{Keys: []string{"ctrl+e"}, Name: "Edit in $VISUAL or $EDITOR", Words: "external vim", Rare: !editing, Run: p.editExternally},
		{Keys: []string{"ctrl+l"}, Name: "Format the script", Words: "indent", Rare: !editing, Run: tab.Do(p.format)},
		{Keys: []string{"f12", "ctrl+]"}, Name: "Go to the macro or script that the line names", Words: "definition", Rare: !editing, Run: tab.Do(p.goToDefinition)},
		{Keys: []string{"ctrl+t"}, Name: "Go back to where you jumped from", Rare: !editing, Hint: tab.HintIf(editing && p.shown != "", "back"), Run: tab.Do(p.goBack)},
		{Name: "Read Rublan's reference: help with the language", Rare: !editing, Run: tab.Do(func() { p.host.Show(reference.Open()) })},
		{Keys: []string{"f6", "alt+h"}, Name: "Look up the word at the cursor in Rublan's reference", Rare: !editing, Hint: tab.HintIf(editing, "look up"), Run: tab.Do(p.lookUp)},
		{Name: "Go to a macro", Rare: !editing, Run: tab.Do(p.listMacros)},
	}
}

// EditorActions lists the keys that go to the editor.
func (p *Pane) EditorActions() []tab.Action { return p.shownEditor().Actions() }

// Keys returns an action's keys. While the user is editing, it leaves out those that type text.
func (p *Pane) Keys(keys ...string) []string {
	return slices.DeleteFunc(keys, func(key string) bool {
		return p.Editing() && (len(key) == 1 || key == "space" || key == "enter")
	})
}

// StopEditing gives the keys back to the tab.
func (p *Pane) StopEditing() { p.shownEditor().Blur() }

func (p *Pane) escape() {
	if !p.shownEditor().Escape() {
		p.StopEditing()
	}
}

func (p *Pane) format() {
	text := p.main.Text()
	formatted := editing.Format(text)
	if formatted == text {
		p.host.Notify("The script is formatted already")
		return
	}
	p.main.Replace(formatted)
	p.compileEdits()
}

func (p *Pane) lookUp() {
	p.host.Show(reference.LookUp(p.shownEditor().Line(), p.shownEditor().Position().Column))
}
