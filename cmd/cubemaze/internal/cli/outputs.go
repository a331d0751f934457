package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// OutputFiles writes the files of a command. It replaces none unless the user agrees, by --force or when asked.
// A command calls Prepare before its work, so that no work is wasted, and Write after it.
type OutputFiles struct {
	cmd    *cobra.Command
	force  bool
	agreed []string // the files that may be replaced
}

// AddForceFlag adds --force, which every command that writes a file has.
func AddForceFlag(cmd *cobra.Command) *OutputFiles {
	o := &OutputFiles{cmd: cmd}
	cmd.Flags().BoolVar(&o.force, "force", false, "replace what exists already, without asking")
	return o
}

// Prepare returns an error unless the file can and may be written. Not even --force replaces one of the command's inputs.
func (o *OutputFiles) Prepare(name string, inputs ...string) error {
	if slices.ContainsFunc(inputs, func(input string) bool { return userfile.Same(name, input) }) {
		return fmt.Errorf("%s: the output would replace the file that it is made from; give it another name", name)
	}
	if err := userfile.CanWrite(name); err != nil {
		return err
	}
	return o.confirmFile(name)
}

// Write writes a file atomically. One that has appeared since Prepare is not replaced unasked either.
func (o *OutputFiles) Write(name string, fill func(io.Writer) error) error {
	if err := o.confirmFile(name); err != nil {
		return err
	}
	return userfile.Write(o.cmd.Context(), name, fill)
}

func (o *OutputFiles) confirmFile(name string) error {
	info, err := os.Stat(name)
	hasContent := err == nil && info.Mode().IsRegular() && info.Size() > 0
	if !hasContent || slices.Contains(o.agreed, name) {
		return nil
	}
	if err := o.Confirm(name + ": the file exists already"); err != nil {
		return err
	}
	o.agreed = append(o.agreed, name)
	return nil
}

// Confirm returns an error unless the user agrees to replace what the sentence says is there.
func (o *OutputFiles) Confirm(whatIsThere string) error {
	if o.force {
		return nil
	}
	if !term.IsTerminal(os.Stdin.Fd()) || !output.IsTerminal(o.cmd.ErrOrStderr()) {
		return fmt.Errorf("%s; --force replaces it", whatIsThere)
	}
	fmt.Fprintf(o.cmd.ErrOrStderr(), "%s. Replace it? [y/N] ", safe.Line(whatIsThere))
	answer, _ := Interruptible(o.cmd.Context(), func() (string, error) { // no answer is a no
		return bufio.NewReader(os.Stdin).ReadString('\n')
	})
	if !strings.HasSuffix(answer, "\n") {
		fmt.Fprintln(o.cmd.ErrOrStderr())
	}
	answer = strings.ToLower(strings.TrimSpace(answer))
	if answer != "y" && answer != "yes" {
		return errNotReplaced
	}
	return nil
}

var errNotReplaced = errors.New("nothing was written; --force replaces without asking")

// CheckEnding is [userfile.CheckEnding] for a name on the command line, where a wrong ending is a usage error.
func CheckEnding(name, format string, endings ...string) error {
	if err := userfile.CheckEnding(name, format, endings...); err != nil {
		return UsageErrorf("%v", err)
	}
	return nil
}
