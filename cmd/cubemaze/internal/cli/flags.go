package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// parsedValue is a flag's value of any type. Text that does not parse never reaches a command.
type parsedValue[T any] struct {
	target  *T
	parse   func(text string) (T, error)
	initial string // the default, as help shows it
}

// WithDefault returns a flag's value that sets *target, whose present content is the default.
func WithDefault[T any](target *T, parse func(string) (T, error)) pflag.Value {
	return parsedValue[T]{target, parse, fmt.Sprint(*target)}
}

// Optional is [WithDefault] for a flag whose default is not worth showing.
func Optional[T any](target *T, parse func(string) (T, error)) pflag.Value {
	return parsedValue[T]{target: target, parse: parse}
}

func (v parsedValue[T]) String() string { return v.initial }
func (v parsedValue[T]) Type() string   { return "value" }

func (v parsedValue[T]) Set(text string) (err error) {
	*v.target, err = v.parse(text)
	return err
}

// WholeNumber returns a parser for the numbers from low to high.
func WholeNumber(low, high int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < low || n > high {
			return 0, fmt.Errorf("want a whole number from %d to %d", low, high)
		}
		return n, nil
	}
}

// AddChoiceFlag adds a flag that takes one of some choices as they print, in any letter case.
func AddChoiceFlag[T any](cmd *cobra.Command, target *T, name, usage string, choices ...T) {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = fmt.Sprint(choice)
	}
	oneOf := english.WordSeries(names, "or")
	parse := func(text string) (T, error) {
		if i := slices.Index(names, strings.ToLower(text)); i >= 0 {
			return choices[i], nil
		}
		return *target, errors.New("want " + oneOf)
	}
	cmd.Flags().Var(WithDefault(target, parse), name, usage+": "+oneOf)
	CompleteFlag(cmd, name, CompleteWords(names))
}

// AddJSONFlag adds --json.
func AddJSONFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print the result as JSON")
}

// AddTableFlags adds --json and --csv, which exclude each other.
func AddTableFlags(cmd *cobra.Command) (asJSON, asCSV *bool) {
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error { return OnlyOne(cmd, "json", "csv") }
	asJSON = AddJSONFlag(cmd)
	asCSV = cmd.Flags().Bool("csv", false, "print the result as CSV")
	return asJSON, asCSV
}

// AddCountFlag adds -n, whose long name is --count.
func AddCountFlag(cmd *cobra.Command, byDefault, limit int, usage string) *int {
	count := byDefault
	cmd.Flags().VarP(WithDefault(&count, WholeNumber(1, limit)), "count", "n", usage)
	return &count
}

// AddThreadsFlag adds --threads, which is one for each core unless the user says otherwise.
func AddThreadsFlag(cmd *cobra.Command) *int {
	const maxThreads = 1024
	threads := runtime.GOMAXPROCS(0)
	cmd.Flags().Var(Optional(&threads, WholeNumber(1, maxThreads)), "threads", "work on `N` threads instead of one for each core")
	return &threads
}

// Seed is the value of --seed: a random number unless the user gives one.
type Seed uint64

// AddSeedFlag adds --seed.
func AddSeedFlag(cmd *cobra.Command) *Seed {
	value := Seed(rand.Uint64())
	cmd.Flags().Var(Optional(&value, parseSeed), "seed", "make random results repeatable with the number `N`")
	return &value
}

func parseSeed(text string) (Seed, error) {
	if signed, err := strconv.ParseInt(text, 10, 64); err == nil {
		return Seed(signed), nil
	}
	value, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("want a whole number of at most 64 bits")
	}
	return Seed(value), nil
}

// Rand returns a new source that starts from the seed.
func (s Seed) Rand() *rand.Rand { return rand.New(rand.NewPCG(uint64(s), 0)) }

// CompleteFlag says what a shell offers as the value of a flag.
func CompleteFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	_ = cmd.RegisterFlagCompletionFunc(name, complete) // it fails only for a flag that does not exist
}

// CompleteFiles lets the shell offer files.
func CompleteFiles(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return nil, cobra.ShellCompDirectiveDefault
}

// CompleteWords offers some words, and no files.
func CompleteWords(words []cobra.Completion) cobra.CompletionFunc {
	return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
}

// CompleteList completes the last of several words with commas between them.
func CompleteList(words []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndexByte(typed, ',')+1]
		var lists []cobra.Completion
		for _, word := range words {
			lists = append(lists, earlier+word)
		}
		return lists, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
}

// FirstOnly completes a command's first argument and no other.
func FirstOnly(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(cmd, args, typed)
	}
}
