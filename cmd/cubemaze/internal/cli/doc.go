// Package cli holds what every command needs, whatever its puzzle.
//
//   - flags.go has flags that parse their text into a type, and their completion in a shell.
//   - usage.go refuses a wrong command line with a [UsageError], which gives exit status 2.
//   - errors.go prints errors and notes on standard error.
//   - outputs.go writes a command's files, and asks before it replaces one.
//   - work.go runs work on several threads, or so that a signal can interrupt it.
package cli
