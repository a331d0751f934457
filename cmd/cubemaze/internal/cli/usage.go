package cli

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"
)

// UsageError is a mistake in the command line, as opposed to one in the input. It ends the program with status 2.
type UsageError struct{ Err error }

func (e UsageError) Error() string { return e.Err.Error() }

// UsageErrorf is fmt.Errorf for a [UsageError].
func UsageErrorf(format string, args ...any) error {
	return UsageError{fmt.Errorf(format, args...)}
}

// AtMost allows a command n arguments.
func AtMost(n int) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > n {
			return UsageErrorf("unexpected argument %q", args[n])
		}
		return nil
	}
}

// GivenFlags returns those of the named flags that the user gave.
func GivenFlags(cmd *cobra.Command, names ...string) []string {
	var given []string
	for _, name := range names {
		flag := cmd.Flag(name)
		switchedOff := flag.Value.Type() == "bool" && flag.Value.String() == "false"
		if flag.Changed && !switchedOff {
			given = append(given, "--"+name)
		}
	}
	return given
}

// OnlyOne refuses more than one of the named flags.
func OnlyOne(cmd *cobra.Command, names ...string) error {
	if given := GivenFlags(cmd, names...); len(given) > 1 {
		return UsageErrorf("give only one of %s", english.WordSeries(given, "and"))
	}
	return nil
}

// RefuseFlags returns an error if the user gave any of the named flags. The message is the flag's name and then why.
func RefuseFlags(cmd *cobra.Command, why string, names ...string) error {
	if given := GivenFlags(cmd, names...); len(given) > 0 {
		return UsageErrorf("%s %s", given[0], why)
	}
	return nil
}

// UnknownCommand refuses a word that is no command below parent, and suggests one that is.
func UnknownCommand(parent *cobra.Command, word string) error {
	if similar := SimilarCommands(parent, word); len(similar) > 0 {
		return UsageErrorf("unknown command %q; did you mean %s?", word, english.WordSeries(similar, "or"))
	}
	return UsageErrorf("unknown command %q", word)
}

// SimilarCommands returns, in quotes, what the user may have meant by a word: the commands of that name in the groups
// below parent, such as "cube solve", or else the command of parent that is spelt most like it.
func SimilarCommands(parent *cobra.Command, word string) []string {
	var similar []string
	for _, group := range parent.Commands() {
		if slices.ContainsFunc(group.Commands(), func(cmd *cobra.Command) bool { return cmd.Name() == word }) {
			similar = append(similar, `"`+group.Name()+" "+word+`"`)
		}
	}
	for distance := 0; distance <= 2 && similar == nil; distance++ {
		parent.SuggestionsMinimumDistance = distance
		if names := parent.SuggestionsFor(word); len(names) > 0 {
			similar = []string{`"` + names[0] + `"`}
		}
	}
	return similar
}

// NewGroup returns a command that only holds others.
func NewGroup(name, short, example string, commands ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{Use: name, Short: short, Example: example}
	group.AddCommand(commands...)
	MakeGroup(group)
	return group
}

// MakeGroup lets a command that only holds others print its help, and refuse a word that is none of them.
func MakeGroup(group *cobra.Command) {
	group.Run = func(cmd *cobra.Command, _ []string) { _ = cmd.Help() }
	group.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return UnknownCommand(cmd, args[0])
		}
		return nil
	}
}
