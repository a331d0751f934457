package document

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// A Filler writes the content of a file. It runs off the update loop.
type Filler func(context.Context, io.Writer) error

// Export writes a file that no [Document] stands for, such as a picture. It asks for the name, which fillerFor may
// refuse, and asks again before it overwrites a file.
func Export(host tab.Host, title, help, offer string, fillerFor func(name string) (Filler, error)) {
	host.Show(dialog.Prompt(title, help, offer, func(typed string) (tea.Cmd, error) {
		name := dialog.RealPath(strings.TrimSpace(typed))
		if name == "" {
			return nil, errNoName
		}
		fill, err := fillerFor(name)
		if err != nil {
			return nil, err
		}
		write := func() tea.Cmd { return writeInJob(host, name, fill) }
		if info, _ := os.Stat(name); info == nil { // nothing is there to overwrite, and writing tells of any other trouble
			return write(), nil
		}
		host.Show(confirmOverwrite(name, write))
		return nil, nil
	}))
}

var errNoName = errors.New("type a name for the file")

func confirmOverwrite(name string, write func() tea.Cmd) tab.Dialog {
	return dialog.Confirm("Overwrite", name+" exists already.", "Overwrite it", write)
}

// writeInJob gives each file a job of its own, so that one does not stop another.
func writeInJob(host tab.Host, name string, fill Filler) tea.Cmd {
	host.Notify("Saving " + name + "…")
	return new(job.Job).Start(host.Context(), func(ctx context.Context) job.Finish {
		if err := userfile.Write(ctx, name, func(w io.Writer) error { return fill(ctx, w) }); err != nil {
			return tab.Do(func() { host.Fail("Not saved", err) })
		}
		return tab.Do(func() { host.Notify("Saved " + name) })
	})
}
