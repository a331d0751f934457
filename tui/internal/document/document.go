// Package document has the dialogs around saving a text, which every tab shares. It asks for a name, asks before
// it overwrites a file or another program's changes, and asks before edits are lost. [Export] writes a file
// that is never opened again, such as a picture.
//
// A dialog answers later, so each step takes a function then, which it calls once it has succeeded.
package document

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// A Document ties a tab's text to a file. The then of its methods may be nil, and is never called if the user
// backs out.
type Document struct {
	Host      tab.Host
	File      userfile.File // the zero File until there is one
	Suggested string        // the name offered until then
	Limit     int64         // the bytes of the largest file that can be opened again, or 0
	Text      func() string
	Modified  func() bool
	Saved     func() // called after each save, when File is up to date
	// CheckName, if it is set, refuses a name that would mislead about the text.
	CheckName func(string) error
}

// Name returns what the document is called.
func (d *Document) Name() string { return cmp.Or(d.File.Name, d.Suggested) }

// Unsaved returns the document as work that quitting would lose, or nil.
func (d *Document) Unsaved() *tab.Work {
	if !d.Modified() {
		return nil
	}
	return &tab.Work{Name: d.Name(), Text: d.Text, Save: d.Save}
}

// Leave goes on to something that replaces the text, first offering to save it if it is modified.
func (d *Document) Leave(then func() tea.Cmd) tea.Cmd {
	if !d.Modified() {
		return call(then)
	}
	d.Host.Show(dialog.Choice("Unsaved changes", d.Name()+" has changes that are not saved.",
		dialog.Option{Key: "s", Label: "Save them", Run: func() tea.Cmd { return d.Save(then) }},
		dialog.Option{Key: "d", Label: "Discard them", Run: then},
	))
	return nil
}

// Save saves under the document's name, or asks for one.
func (d *Document) Save(then func() tea.Cmd) tea.Cmd {
	if d.File.Name == "" {
		return d.SaveAs(then)
	}
	overwrite := d.attempt(d.saveWithinLimit, d.File, d.File.Name, then)
	if !d.File.Changed() {
		return overwrite()
	}
	d.Host.Show(dialog.Choice("Changed on disk", d.Name()+" has been changed by another program.",
		d.saveAsOption(then), dialog.Option{Key: "o", Label: "Overwrite those changes", Run: overwrite},
	))
	return nil
}

// SaveUnasked saves the text to the document's file without a dialog or a notice. Wherever [Document.Save] would
// have to ask, it returns an error and leaves the file as it is.
func (d *Document) SaveUnasked() error {
	switch {
	case d.File.Changed():
		return fmt.Errorf("%s has been changed by another program", d.Name())
	case d.tooLarge(d.File):
		return fmt.Errorf("%s would be too large to open again", d.Name())
	}
	return d.writeFile(d.File, d.File.Name)
}

// SaveAs asks for a name and saves under it.
func (d *Document) SaveAs(then func() tea.Cmd) tea.Cmd {
	d.Host.Show(dialog.Prompt("Save as", "", d.Name(), func(typed string) (tea.Cmd, error) {
		name := dialog.RealPath(strings.TrimSpace(typed))
		if d.CheckName != nil {
			if err := d.CheckName(name); err != nil {
				return nil, err
			}
		}
		switch info, err := os.Stat(name); {
		case name == "":
			return nil, errNoName
		case err != nil: // nothing is there to overwrite, and saving tells of any other trouble
			return d.saveWithinLimit(d.File, name, then)
		case !info.Mode().IsRegular():
			return nil, fmt.Errorf("%s: this is a folder or a device, not a file", name)
		case name == d.File.Name:
			return d.Save(then), nil
		}
		d.Host.Show(confirmOverwrite(name, d.attempt(d.saveWithinLimit, d.File, name, then)))
		return nil, nil
	}))
	return nil
}

// A saver saves the text under a name, with the encoding and the line ends of file.
type saver func(file userfile.File, name string, then func() tea.Cmd) (tea.Cmd, error)

// attempt returns a dialog's answer that saves. If that fails it says why, and offers another name.
func (d *Document) attempt(save saver, file userfile.File, name string, then func() tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd {
		cmd, err := save(file, name, then)
		if err != nil {
			d.Host.Show(dialog.Choice("Not saved", err.Error(), d.saveAsOption(then)))
		}
		return cmd
	}
}

// saveWithinLimit is a saver that asks first if the file would be too large to open again.
func (d *Document) saveWithinLimit(file userfile.File, name string, then func() tea.Cmd) (tea.Cmd, error) {
	if !d.tooLarge(file) {
		return d.saveEncoded(file, name, then)
	}
	question := fmt.Sprintf("The file would be larger than %s, so only another editor could open it again.", humanize.IBytes(uint64(d.Limit)))
	d.Host.Show(dialog.Confirm("Too large", question, "Save it all the same", d.attempt(d.saveEncoded, file, name, then)))
	return nil, nil
}

// saveEncoded is a saver that offers UTF-8 if the file's encoding cannot hold the text.
func (d *Document) saveEncoded(file userfile.File, name string, then func() tea.Cmd) (tea.Cmd, error) {
	err := d.writeFile(file, name)
	if errors.Is(err, userfile.ErrEncoding) {
		d.Host.Show(dialog.Choice("Not saved", err.Error(),
			dialog.Option{Key: "u", Label: "Save it as UTF-8", Run: d.attempt(d.saveWithinLimit, file.AsUTF8(), name, then)},
		))
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	d.Host.Notify("Saved " + name)
	return call(then), nil
}

func (d *Document) tooLarge(file userfile.File) bool {
	return d.Limit > 0 && file.SizeOf(d.Text()) > d.Limit
}

func (d *Document) writeFile(file userfile.File, name string) error {
	saved, err := file.Save(context.Background(), name, d.Text())
	if err != nil {
		return err
	}
	d.File = saved
	d.Saved()
	return nil
}

func (d *Document) saveAsOption(then func() tea.Cmd) dialog.Option {
	return dialog.Option{Key: "a", Label: "Save under another name", Run: func() tea.Cmd { return d.SaveAs(then) }}
}

func call(then func() tea.Cmd) tea.Cmd {
	if then == nil {
		return nil
	}
	return then()
}
