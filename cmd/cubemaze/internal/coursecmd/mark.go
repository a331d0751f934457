package coursecmd

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/dwarf/argv"
	"github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/safe"
)

func newMarkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mark COURSE PUPILS",
		Short: "Judge the scripts of a class, and print the mark sheet",
		Long: "Judge the scripts of a class, and print the mark sheet.\n\n" +
			"COURSE is a folder, or the name of a built-in course. Each folder in PUPILS is a pupil, " +
			"whose scripts are named after the lessons, such as 01-step.rub.",
		Example: `# Mark a class; the example first makes one, with a single pupil
mkdir -p pupils/anna
cubemaze course mark dwarf pupils
cubemaze course mark dwarf pupils --csv > marks.csv`,
		Args: exactly("COURSE", "PUPILS"),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 1 {
				return completeFolders(cmd, args, typed)
			}
			return cli.FirstOnly(Complete)(cmd, args, typed)
		},
	}
	asJSON, asCSV := cli.AddTableFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c, err := course.Open(args[0], script.Judge{})
		if err != nil {
			return err
		}
		bar := output.NewProgress(cmd.ErrOrStderr(), "Marking")
		sheet, err := c.Mark(cmd.Context(), args[1], bar.Set)
		bar.Clear()
		if err != nil {
			return err
		}
		s := markSheet{Sheet: sheet, course: args[0], class: args[1]}
		switch w := cmd.OutOrStdout(); {
		case *asJSON:
			if err := output.JSON(w, s.json()); err != nil {
				return err
			}
		case *asCSV:
			output.CSV(w, s.csvRows())
		default:
			s.printTable(w)
			s.printReasons(w)
		}
		return s.reportUnmarked(cmd)
	}
	return cmd
}

// A markSheet is a sheet with the arguments that it was made from.
type markSheet struct {
	*course.Sheet

	course, class string
}

// signs stand for the statuses, so that a row of twenty lessons fits a terminal.
var signs = map[course.Status]string{course.Passed: "✓", course.Failed: "✗", course.Error: "!", course.Missing: "·"}

// printTable sets the lessons' columns itself, one space apart, as the last column of the table.
func (s markSheet) printTable(w io.Writer) {
	headings := s.headings()
	rows := [][]string{{"pupil", "passed", strings.Join(headings, " ")}}
	for _, pupil := range s.Pupils {
		var marks strings.Builder
		for i, mark := range pupil.Marks {
			fmt.Fprintf(&marks, "%-*s ", utf8.RuneCountInString(headings[i]), signs[mark.Status])
		}
		rows = append(rows, []string{pupil.Name, strconv.Itoa(pupil.Passed()), marks.String()})
	}
	output.Table(w, rows)
	fmt.Fprintln(w, "\n✓ passed  ✗ failed  ! error  · missing")
}

// headings returns the numbers with which the lessons' names start or, unless those tell them apart, the whole names.
func (s markSheet) headings() []string {
	var names, numbers []string
	for _, lesson := range s.Lessons {
		names = append(names, lesson.Name)
		number := strings.TrimSuffix(lesson.Name, strings.TrimLeft(lesson.Name, "0123456789"))
		if number != "" && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	if len(numbers) == len(names) {
		return numbers
	}
	return names
}

func (s markSheet) printReasons(w io.Writer) {
	for _, pupil := range s.Pupils {
		heading := "\n" + safe.Line(pupil.Name) + "\n"
		for i, mark := range pupil.Marks {
			if !needsReason(mark) {
				continue
			}
			fmt.Fprintf(w, "%s  %s %s\n", heading, signs[mark.Status], safe.Line(s.Lessons[i].Name+": "+mark.Reason))
			heading = ""
			if command := s.openCommand(s.Lessons[i], mark); command != "" {
				fmt.Fprintf(w, "    %s\n", safe.Line(command))
			}
		}
	}
}

func needsReason(mark course.Mark) bool {
	return mark.Status == course.Failed || mark.Status == course.Error
}

// openCommand returns the command that opens a script which has not passed, on the maze or cube where it failed.
func (s markSheet) openCommand(lesson *course.Lesson, mark course.Mark) string {
	if !needsReason(mark) || mark.Lines == 0 { // without lines, it may not even be text
		return ""
	}
	open := []string{"cubemaze", asFile(mark.File)}
	trial := mark.Trial
	if trial == nil {
		trial = lesson.Trials()[0]
	}
	onCube, ok := trial.(*course.CubeTrial)
	switch {
	case !ok:
		number := strconv.Itoa(slices.Index(lesson.Trials(), trial) + 1)
		printMaze := []string{"cubemaze", "course", "maze", asFile(s.course), lesson.Name, number}
		return argv.Join(printMaze) + " | " + argv.Join(append(open, "-"))
	case len(onCube.Scramble) > 0:
		return argv.Join(append(open, "--scramble", onCube.Scramble.String()))
	}
	return argv.Join(append(open, "--state", onCube.Cube.Facelets()))
}

// asFile keeps a path from being taken for a flag.
func asFile(path string) string {
	if strings.HasPrefix(path, "-") {
		return "." + string(filepath.Separator) + path
	}
	return path
}

func (s markSheet) csvRows() [][]string {
	header := []string{"pupil", "passed"}
	for _, lesson := range s.Lessons {
		header = append(header, lesson.Name)
	}
	rows := [][]string{append(header, "reasons")}
	for _, pupil := range s.Pupils {
		row := []string{pupil.Name, strconv.Itoa(pupil.Passed())}
		var reasons []string
		for i, mark := range pupil.Marks {
			row = append(row, string(mark.Status))
			if needsReason(mark) {
				reasons = append(reasons, s.Lessons[i].Name+": "+mark.Reason)
			}
		}
		rows = append(rows, append(row, strings.Join(reasons, " | ")))
	}
	return rows
}

type sheetJSON struct {
	Pupils []pupilJSON `json:"pupils"`
}

type pupilJSON struct {
	Name     string     `json:"name"`
	Passed   int        `json:"passed"`
	Lessons  []markJSON `json:"lessons"`
	Unmarked []string   `json:"unmarked"`
}

// markJSON has null for a figure that is not known, since 0 would look like the best.
type markJSON struct {
	Name   string        `json:"name"`
	Status course.Status `json:"status"`
	Reason string        `json:"reason"`
	Lines  *int          `json:"lines"`
	Moves  *float64      `json:"moves"`
	Open   string        `json:"open,omitempty"`
}

func (s markSheet) json() (sheet sheetJSON) {
	for _, pupil := range s.Pupils {
		row := pupilJSON{Name: pupil.Name, Passed: pupil.Passed(), Unmarked: output.OrEmpty(pupil.Strays)}
		for i, mark := range pupil.Marks {
			cell := markJSON{Name: s.Lessons[i].Name, Status: mark.Status, Reason: mark.Reason, Open: s.openCommand(s.Lessons[i], mark)}
			if mark.Lines > 0 {
				cell.Lines = &mark.Lines
			}
			if mark.Status == course.Passed || mark.Status == course.Failed && mark.Trial == nil {
				cell.Moves = &mark.Moves
			}
			row.Lessons = append(row.Lessons, cell)
		}
		sheet.Pupils = append(sheet.Pupils, row)
	}
	return sheet
}

// reportUnmarked names what was left out. The sheet is whole unless a pupil's folder could not be read.
func (s markSheet) reportUnmarked(cmd *cobra.Command) (status error) {
	for _, name := range s.Strays {
		cli.PrintNote(cmd, filepath.Join(s.class, name), "not marked, because it lies in no pupil's folder")
	}
	for _, pupil := range s.Pupils {
		if pupil.Err != nil {
			cli.PrintError(cmd, pupil.Err)
			status = cli.ErrReported
		}
		for _, name := range pupil.Strays {
			why := "it is no script that is named after a lesson"
			if i := slices.IndexFunc(s.Lessons, func(l *course.Lesson) bool { return l.IsCalled(name) }); i >= 0 && pupil.Marks[i].File != "" {
				why = "the script for that lesson is " + filepath.Base(pupil.Marks[i].File)
			}
			cli.PrintNote(cmd, filepath.Join(s.class, pupil.Name, name), "not marked, because "+why)
		}
	}
	return status
}
