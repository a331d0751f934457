package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/dwarf/argv"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// editExternally hands the file that is shown to the user's own editor. That gets the real file and not a
// copy, so what it saves is reloaded even if it returns at once and stays open in a window.
func (p *Pane) editExternally() tea.Cmd {
	line := p.Cursor().Line
	if _, builtIn := methods.Find(p.shown); p.shown != "" && !builtIn {
		return p.runEditor(p.shown, line)
	}
	own := func() tea.Cmd { return p.runEditor(p.doc.File.Name, p.main.Position().Line) }
	if p.modified() || p.doc.File.Name == "" {
		return p.doc.Save(own)
	}
	return own()
}

func (p *Pane) runEditor(path string, line int) tea.Cmd {
	command, err := editorCommand(p.host.Context(), cmp.Or(os.Getenv("VISUAL"), os.Getenv("EDITOR")), path, line)
	if err != nil {
		p.host.Fail("No editor", err)
		return nil
	}
	return tab.Lend(command, func(err error) {
		p.Refresh()
		if err != nil {
			p.host.Fail("The editor failed", fmt.Errorf("%s: %w", command.Args[0], err))
		}
	})
}

var (
	// usualEditors are tried when the user has named none.
	usualEditors = []string{"nano", "vi", "notepad"}
	// lineEditors open a file at a line that is given as +N.
	lineEditors = []string{"vi", "vim", "nvim", "nano", "emacs", "emacsclient", "micro", "kak"}
)

// editorCommand makes the command for an editor as $EDITOR names it: a program, perhaps in quotes, and
// its arguments. No shell reads it, so a file's name is only ever a name.
func editorCommand(ctx context.Context, editor, path string, line int) (*exec.Cmd, error) {
	words, err := editorWords(editor)
	if err != nil {
		return nil, fmt.Errorf("in the editor's command %w: %s", err, editor)
	}
	if len(words) == 0 {
		return nil, errors.New("set VISUAL or EDITOR to the editor that you want")
	}
	if slices.Contains(lineEditors, strings.TrimSuffix(filepath.Base(words[0]), ".exe")) {
		words = append(words, fmt.Sprintf("+%d", line))
	}
	path, err = filepath.Abs(path) // so that it cannot pass for an option
	command := exec.CommandContext(ctx, words[0], append(words[1:], path)...)
	// If the screen is told to end, the editor gets a moment to keep its text before it is killed.
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	command.WaitDelay = 2 * time.Second
	return command, err
}

func editorWords(editor string) ([]string, error) {
	candidates := []string{editor} // a path with spaces and no quotes
	if strings.TrimSpace(editor) == "" {
		candidates = usualEditors
	}
	for _, program := range candidates {
		if _, err := exec.LookPath(program); err == nil {
			return []string{program}, nil
		}
	}
	return argv.Split(editor)
}
