// Package coursecmd has the commands for teachers: to copy a course, to check it, and to mark a class.
package coursecmd

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Command returns the group "course".
func Command() *cobra.Command {
	return cli.NewGroup("course", "Copy, check and mark courses of lessons", `cubemaze course list
cubemaze course export dwarf -o my-course
cubemaze course check my-course`,
		newListCommand(), newExportCommand(), newCheckCommand(), newMarkCommand(), newMazeCommand())
}

// exactly wants one argument for each of the names.
func exactly(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < len(names) {
			return cli.UsageErrorf("%s is missing", names[len(args)])
		}
		return cli.AtMost(len(names))(cmd, args)
	}
}

// Complete offers the built-in courses. The shell offers files once none of those fits.
func Complete(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	names, _ := cli.CompleteWords(course.Names())(cmd, args, typed)
	return names, cobra.ShellCompDirectiveDefault
}

func completeFolders(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveFilterDirs
}

type courseJSON struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Lessons int    `json:"lessons"`
}

func newListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the built-in courses", Example: "cubemaze course list", Args: cli.AtMost(0)}
	asJSON := cli.AddJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var list struct {
			Courses []courseJSON `json:"courses"`
		}
		rows := [][]string{{"name", "lessons", "title"}}
		for _, name := range course.Names() {
			c, err := course.BuiltIn(name, script.Judge{})
			if err != nil {
				return err
			}
			list.Courses = append(list.Courses, courseJSON{c.Name, c.Title, len(c.Lessons)})
			rows = append(rows, []string{c.Name, strconv.Itoa(len(c.Lessons)), c.Title})
		}
		if *asJSON {
			return output.JSON(cmd.OutOrStdout(), list)
		}
		output.Table(cmd.OutOrStdout(), rows)
		return nil
	}
	return cmd
}

func newExportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "export NAME -o FOLDER",
		Short:             "Write a built-in course into a folder, to change it",
		Example:           "cubemaze course export dwarf -o my-course",
		Args:              exactly("NAME"),
		ValidArgsFunction: cli.FirstOnly(cli.CompleteWords(course.Names())),
	}
	folder := cmd.Flags().StringP("output", "o", "", "write it into `FOLDER`")
	cli.CompleteFlag(cmd, "output", completeFolders)
	outputs := cli.AddForceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *folder == "" || *folder == userfile.Stdin {
			return cli.UsageErrorf("a course is a folder: name one with -o FOLDER")
		}
		files, err := course.Files(args[0])
		if err != nil {
			return err
		}
		// Any folder there would become a lesson, so it is not only files of the same name that matter.
		if entries, _ := os.ReadDir(*folder); len(entries) > 0 {
			if err := outputs.Confirm(*folder + ": the folder has files already"); err != nil {
				return err
			}
		}
		if err := copyFiles(cmd, files, *folder); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "the course %s is in %s\n", args[0], safe.Line(*folder))
		return nil
	}
	return cmd
}

// copyFiles replaces the files of the same names in a folder, and leaves all others.
// It copies all or none, since half a course would pass for a whole one.
func copyFiles(cmd *cobra.Command, files fs.FS, folder string) error {
	batch, err := userfile.NewBatch(folder)
	if err != nil {
		return err
	}
	defer batch.Close()
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return batch.Write(cmd.Context(), filepath.FromSlash(name), func(w io.Writer) error {
			data, err := fs.ReadFile(files, name)
			if err == nil {
				_, err = w.Write(data)
			}
			return err
		})
	})
	if err != nil {
		return err
	}
	return batch.Commit()
}

func newCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "check COURSE",
		Short:             "Check that every answer of a course passes, and no start does",
		Long:              "Check that every answer of a course passes, and no start does. COURSE is a folder, or the name of a built-in course.",
		Example:           "cubemaze course check dwarf",
		Args:              exactly("COURSE"),
		ValidArgsFunction: cli.FirstOnly(Complete),
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := course.Open(args[0], script.Judge{})
			if err != nil {
				return err
			}
			if err := c.Check(cmd.Context()); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "%s: %s, and no mistake\n", safe.Line(args[0]), output.Count(len(c.Lessons), "lesson"))
			return nil
		},
	}
}

func newMazeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "maze COURSE LESSON NUMBER",
		Short: "Print one of a lesson's mazes",
		Long: "Print one of a lesson's mazes. They count from 1: first its files, then those that it generates.\n\n" +
			"The mark sheet uses this to open the maze in which a script has failed.",
		Example:           "cubemaze course maze dwarf 01-step 1",
		Args:              exactly("COURSE", "LESSON", "NUMBER"),
		ValidArgsFunction: cli.FirstOnly(Complete),
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := course.Open(args[0], script.Judge{})
			if err != nil {
				return err
			}
			lesson := c.Lesson(args[1])
			if lesson == nil || !lesson.InMaze() {
				return fmt.Errorf("%s has no lesson %q with mazes", args[0], args[1])
			}
			number, err := cli.WholeNumber(1, len(lesson.Trials()))(args[2])
			if err != nil {
				return cli.UsageErrorf("NUMBER: %v", err)
			}
			return lesson.Trials()[number-1].(*script.Trial).Maze.Write(cmd.OutOrStdout())
		},
	}
}
