package mazetab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/load"
)

const builtInName = "built-in"

func builtIn() *maze.Maze {
	m, _ := maze.Builtin(maze.Options{}) // only options can make it fail
	return m
}

func (m *Model) pickFile() tea.Cmd {
	item := dialog.Item{Text: builtInName, Detail: "the maze that comes with cubemaze", Run: func() (tea.Cmd, error) {
		return m.sheet.Leave(func() tea.Cmd { return m.replaceMaze(builtIn(), builtInName) }), nil
	}}
	items := []dialog.Item{item}
	for _, method := range methods.Dwarves() {
		items = append(items, dialog.Item{Text: method.Name, Detail: method.Summary, Run: func() (tea.Cmd, error) {
			return m.openScript(method.Name, m.restart), nil
		}})
	}
	m.host.Show(dialog.Picker("Open a maze or a dwarf's script", items, func(path string) (tea.Cmd, error) {
		if _, err := load.IsScript(path); err != nil {
			return nil, err
		}
		return m.openFile(path), nil
	}))
	return nil
}

// openFile opens a maze or a dwarf's script, and sends a cube's to the Cube tab.
func (m *Model) openFile(path string) tea.Cmd {
	isScript, _ := load.IsScript(path) // reading it as a maze tells of any trouble
	switch {
	case !isScript:
		return m.sheet.Leave(func() tea.Cmd { return m.open(path, maze.Options{Pad: m.options.Pad}) })
	case isCubeScript(path):
		return m.host.Send(tab.Cube, tab.OpenFileMsg{Path: path})
	}
	return m.openScript(path, m.restart)
}

func isCubeScript(path string) bool {
	source, err := load.Script(path)
	return err == nil && !load.IsDwarf(source)
}

// tellNotes shows what the maze's reader had to say. The Maze pane keeps it, where there is room.
func (m *Model) tellNotes() {
	if notes := m.sheet.maze.Notes(); len(notes) > 0 {
		m.host.Notify(strings.Join(notes, " "))
	}
}

// watch shows a dwarf in a maze that a comparison has singled out.
func (m *Model) watch(msg comparemsg.Watch) tea.Cmd {
	adopt := func() tea.Cmd { return m.replaceMaze(msg.Maze, msg.Name) }
	m.task.Stop()
	switch {
	case msg.Entrants != nil:
		m.showScript(false)
		m.watching.entrants, m.watching.selected, m.watching.options = msg.Entrants, msg.Selected, msg.Options
	case msg.Script != "":
		return m.openScript(msg.Script, adopt)
	default:
		m.showScript(true)
	}
	return adopt()
}

// open reads a maze off the update loop. Unless that goes well, the present one stays.
func (m *Model) open(path string, options maze.Options) tea.Cmd {
	if m.editing() { // edits that were made while the file is read would be lost without a question
		m.host.Start(m.stopEditing())
	}
	return m.task.start(m.host.Context(), "opening", func(ctx context.Context, tell progress) job.Finish {
		opened, err := readMaze(ctx, tell, path, options)
		if err != nil {
			if fault, ok := errors.AsType[*maze.Error](err); ok && fault.Readings != nil {
				return tab.Do(func() { m.chooseReading(path, options, fault) })
			}
			return m.refusal(ctx, tell, path, options, err)
		}
		adopt := func() tea.Cmd { return m.replaceMaze(opened, path) }
		if _, err := maze.NewSearch(opened).Finish(); err != nil {
			mend := func() tea.Cmd { return tea.Batch(adopt(), m.startEditing()) }
			why := append([]string{fmt.Sprintf("%s: %v", path, err)}, opened.Notes()...)
			question := dialog.Confirm("Cannot run the maze", strings.Join(why, "; "), "Open it in the editor", mend)
			return tab.Do(func() { m.host.Show(question) })
		}
		return adopt
	})
}

// chooseReading asks what --format would say of a file that is in doubt.
func (m *Model) chooseReading(path string, options maze.Options, fault *maze.Error) {
	var answers []dialog.Option
	for i, reading := range fault.Readings {
		options.Format = reading.Format
		chosen := options
		answers = append(answers, dialog.Option{
			Key:   strconv.Itoa(i + 1),
			Label: fmt.Sprintf("As %s: %s", reading.Format, reading.Meaning),
			Run:   func() tea.Cmd { return m.open(path, chosen) },
		})
	}
	question := path + " can be read in two ways."
	if len(answers) == 1 { // the other reading has a fault, which the user may rather mend
		question = fault.Error()
	}
	m.host.Show(dialog.Choice("How is the maze to be read?", question, answers...))
}

// refusal tells why a file was not opened. If only its short rows are at fault, it offers what --pad does.
func (m *Model) refusal(ctx context.Context, tell progress, path string, options maze.Options, cause error) job.Finish {
	const title = "Cannot open the maze"
	padded := options
	padded.Pad = true
	if _, err := readMaze(ctx, tell, path, padded); err != nil {
		return tab.Do(func() { m.host.Fail(title, cause) })
	}
	pad := func() tea.Cmd { return m.open(path, padded) }
	return tab.Do(func() { m.host.Show(dialog.Confirm(title, cause.Error(), "Fill the short rows with floor", pad)) })
}

func readMaze(ctx context.Context, tell progress, path string, options maze.Options) (*maze.Maze, error) {
	stream, err := load.OpenMaze(path)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	defer context.AfterFunc(ctx, func() { stream.Close() })()
	return maze.Read(path, io.TeeReader(stream, &meter{tell: tell, total: stream.Size()}), options)
}

// A meter tells of the bytes that are written to it as progress.
type meter struct {
	tell        progress
	done, total int64
}

func (m *meter) Write(p []byte) (int, error) {
	m.done += int64(len(p))
	m.tell(m.done, m.total)
	return len(p), nil
}
