package script

import (
	"cmp"
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/editor"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const template = "MACRO main\n  \nENDMACRO\n"

// Load shows a file in place of the script, without asking about unsaved changes.
func (p *Pane) Load(file userfile.File) { p.setScript(file, "") }

// LoadBuiltIn is Load for a built-in script. Saving it makes a copy.
func (p *Pane) LoadBuiltIn(method methods.Method) {
	p.setScript(userfile.File{Text: method.Text}, method.Name)
}

func (p *Pane) setScript(file userfile.File, builtIn string) {
	p.Flush()
	p.autosave.on = false
	p.autosave.failed = false
	p.doc.File = file
	p.builtIn = builtIn
	p.deleted = false
	p.doc.Suggested = cmp.Or(builtIn, "untitled") + ".rub"
	p.main = editor.New(file.Text)
	p.used = nil
	p.shown = ""
	p.main.SetSize(p.size.X, p.size.Y)
	p.main.CompleteFrom(editor.Names{Macros: p.macroNames, Goals: p.goalNames})
	p.compiled = compilation{}
	p.updateWatched()
	p.Opened()
	p.compile()
}

func (p *Pane) startNew() { p.Load(userfile.File{Text: p.options.Preamble + template}) }

func (p *Pane) editNew() {
	p.startNew()
	p.main.Focus()
	p.main.MoveTo(editor.Position{Line: strings.Count(p.options.Preamble, "\n") + 2, Column: 3})
}

// Open opens a file, or else the built-in script of that name, and then calls then, which may be nil.
// It first asks about unsaved changes. If there is no such script, nothing changes.
func (p *Pane) Open(name string, then func()) (tea.Cmd, error) {
	read := func() (userfile.File, string, error) {
		if method, ok := methods.Find(name); ok && !isFile(name) {
			return userfile.File{Text: method.Text}, name, nil
		}
		file, err := userfile.Read(name, rublan.MaxScriptSize)
		return file, "", err
	}
	if _, _, err := read(); err != nil {
		return nil, err
	}
	return p.doc.Leave(tab.Do(func() {
		file, builtIn, err := read() // again, because leaving may have saved this very file
		if err != nil {
			p.host.Fail("Not opened", err)
			return
		}
		p.setScript(file, builtIn)
		if then != nil {
			then()
		}
	})), nil
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}

func (p *Pane) pickFile() {
	var builtIns []dialog.Item
	for _, method := range p.options.BuiltIns {
		builtIns = append(builtIns, dialog.Item{Text: method.Name, Detail: method.Summary, Run: func() (tea.Cmd, error) {
			return p.doc.Leave(tab.Do(func() { p.LoadBuiltIn(method) })), nil
		}})
	}
	p.host.Show(dialog.Picker("Open a script or a maze", builtIns, func(path string) (tea.Cmd, error) {
		if p.options.Divert != nil {
			cmd, diverted := p.options.Divert(path)
			if diverted {
				return cmd, nil
			}
		}
		return p.Open(path, nil)
	}))
}

func (p *Pane) saved() {
	p.main.MarkSaved()
	p.autosave.failed = false
	p.builtIn = ""
	p.deleted = false
	if p.request.source.Name != p.Name() { // places carry the name, and USE looks beside the file
		p.Compile()
	}
	p.Saved()
}
