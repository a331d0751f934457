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
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/load"
)

const builtInName = "built-in"

func builtInMaze() *maze.Maze {
	m, _ := maze.Builtin(maze.Options{}) // only options can make it fail
	return m
}

const roomName = "room"

// roomText is a maze in which the searches differ, as in corridors they hardly do. Its pocket traps the greedy one,
// and four of it fit a window of 80x24.
const roomText = `
#####################################
#                                   #
#                                   #
#                                   #
#              #######              #
#                    #              #
#                    #              #
#                    #              #
#        S           #       F      #
#                    #              #
#                    #              #
#                    #              #
#              #######              #
#                                   #
#                                   #
#                                   #
#####################################
`

func roomMaze() *maze.Maze {
	m, _ := maze.Read(roomName, strings.NewReader(roomText), maze.Options{}) // it is a maze
	return m
}

func (m *Model) pickFile() {
	mazeItem := func(name, detail string, read func() *maze.Maze) dialog.Item {
		open := func() tea.Cmd { return m.replaceMaze(read(), name) }
		return dialog.Item{Text: name, Detail: detail, Run: func() (tea.Cmd, error) { return m.file.Leave(open), nil }}
	}
	items := []dialog.Item{
		mazeItem(builtInName, "the maze that comes with cubemaze", builtInMaze),
		mazeItem(roomName, "open floor and one wall, where w shows why A* wins", roomMaze),
	}
	for _, method := range methods.OfKind(methods.Dwarf) {
		items = append(items, dialog.Item{Text: method.Name, Detail: method.Summary, Run: func() (tea.Cmd, error) {
			return m.openScript(method.Name, m.restart), nil
		}})
	}
	m.host.Show(dialog.Picker("Open a maze or a dwarf's script", items, func(path string) (tea.Cmd, error) {
		if _, err := load.Classify(path); err != nil {
			return nil, err
		}
		return m.openFile(path), nil
	}))
}

// openFile opens a maze or a dwarf's script, and sends a cube's script or a solve to the Cube tab.
func (m *Model) openFile(path string) tea.Cmd {
	kind, _ := load.Classify(path) // reading it tells of any trouble
	switch {
	case kind == load.CubeScript || kind == load.Solve:
		return m.host.Send(tab.Cube, tab.OpenFileMsg{Path: path})
	case kind == load.DwarfScript:
		return m.openScript(path, m.restart)
	case kind.HoldsMoves():
		m.host.Fail("Not opened", &load.KindError{Name: path, Kind: kind, Wanted: "a maze"})
		return nil
	default:
		return m.file.Leave(func() tea.Cmd { return m.openMaze(path, maze.Options{Pad: m.options.Pad}) })
	}
}

// divert takes from the script's picker any file that is no dwarf's script.
func (m *Model) divert(path string) (tea.Cmd, bool) {
	if kind, err := load.Classify(path); err != nil || kind == load.DwarfScript {
		return nil, false
	}
	return m.openFile(path), true
}

// openMaze reads a maze in a task. The open maze stays unless that goes well.
func (m *Model) openMaze(path string, options maze.Options) tea.Cmd {
	return m.task.start(m.host.Context(), "opening", func(ctx context.Context, report progress) job.Finish {
		opened, err := readMaze(ctx, path, options, report)
		if err != nil {
			if fault, ok := errors.AsType[*maze.Error](err); ok && fault.Readings != nil {
				return tab.Do(func() { m.chooseReading(path, options, fault) })
			}
			return m.explainRefusal(ctx, path, options, err, report)
		}
		adopt := func() tea.Cmd { return m.replaceMaze(opened, path) }
		if _, _, err := opened.Distance(); err != nil {
			mend := func() tea.Cmd { return tea.Batch(adopt(), m.startEditing()) }
			why := append([]string{fmt.Sprintf("%s: %v", path, err)}, opened.Notes()...)
			return tab.Do(func() { m.offerEditor(strings.Join(why, "; "), mend) })
		}
		return adopt
	})
}

// offerEditor tells why a maze has no way, and offers to edit it.
func (m *Model) offerEditor(why string, edit func() tea.Cmd) {
	m.host.Show(dialog.Choice("The dwarves cannot reach F", why, dialog.Option{Key: "i", Label: "Edit the maze to open a way", Run: edit}))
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
			Run:   func() tea.Cmd { return m.openMaze(path, chosen) },
		})
	}
	question := path + " can be read in two ways."
	if len(answers) == 1 { // the other reading has a fault, which the user may rather mend
		question = fault.Error()
	}
	m.host.Show(dialog.Choice("How is the maze to be read?", question, answers...))
}

// explainRefusal returns what tells why a file was not opened. If only its short rows are at fault, that offers
// what --pad does.
func (m *Model) explainRefusal(ctx context.Context, path string, options maze.Options, cause error, report progress) job.Finish {
	const title = "Cannot open the maze"
	padded := options
	padded.Pad = true
	if _, err := readMaze(ctx, path, padded, report); err != nil {
		return tab.Do(func() { m.host.Fail(title, cause) })
	}
	openPadded := func() tea.Cmd { return m.openMaze(path, padded) }
	return tab.Do(func() {
		m.host.Show(dialog.Confirm(title, cause.Error(), "Fill the short rows with floor", openPadded))
	})
}

func readMaze(ctx context.Context, path string, options maze.Options, report progress) (*maze.Maze, error) {
	stream, err := load.OpenMaze(path)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	unwatch := context.AfterFunc(ctx, func() { stream.Close() }) // which ends a read that is under way
	defer unwatch()
	return maze.Read(path, io.TeeReader(stream, &progressWriter{report: report, total: stream.Size()}), options)
}

// A progressWriter reports the bytes that are written to it as progress.
type progressWriter struct {
	report      progress
	done, total int64
}

func (w *progressWriter) Write(p []byte) (int, error) {
	w.done += int64(len(p))
	w.report(w.done, w.total)
	return len(p), nil
}

// A task is long work whose result will replace the open maze. The mode that is in front goes on meanwhile.
type task struct {
	job.Job
	label   string
	percent int64
}

// progress takes how much of a task is done. The total may be an estimate.
type progress func(done, total int64)

// Set makes it a [generate.Progress].
func (p progress) Set(done, total int) { p(int64(done), int64(total)) }

// start runs work in place of any other.
func (t *task) start(ctx context.Context, label string, work func(context.Context, progress) job.Finish) tea.Cmd {
	t.label = label
	t.percent = 0
	return t.StartReporting(ctx, func(ctx context.Context, report job.Report) job.Finish {
		return work(ctx, func(done, total int64) {
			report(func() { t.percent = min(100*done/max(total, 1), 99) })
		})
	})
}

func (t *task) status() string { return fmt.Sprintf("%s %d%%", t.label, t.percent) }
