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
func GivenFlags(cmd *cobra.Command, names ...string) (given []string) {
	for _, name := range names {
		if flag := cmd.Flag(name); flag.Changed && (flag.Value.Type() != "bool" || flag.Value.String() == "true") {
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

// RefuseFlags refuses each of the named flags, with words that follow its name.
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

// SimilarCommands returns, in quotes, the commands of that name in the groups below parent, or else one spelt much like it.
func SimilarCommands(parent *cobra.Command, word string) (similar []string) {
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
