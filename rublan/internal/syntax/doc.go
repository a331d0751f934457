// Package syntax reads the form of a Rublan script, and knows nothing of what
// the script acts on.
//
//   - [Scan] splits a line into its sign or keyword and the rest.
//   - [Parse] arranges the lines as a tree of macros and blocks.
//   - [Lex] splits a condition into tokens, and [ParseCondition] makes a tree of them.
//   - [ParseActions] expands the groups in a line of a world's actions. The cube's moves are read by package cube.
//
// Conditions are not in the tree of the script because arguments are text: what a line with $0 in
// it says is known only after [Line.WithArguments] has put them in.
package syntax
