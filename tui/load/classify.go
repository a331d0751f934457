package load

import (
	"bytes"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
)

// A Kind is what a file holds. A file with mistakes in it has the kind that it was meant to be, so that
// the reader of that kind can name the mistakes.
type Kind uint8

// The kinds of file.
const (
	OtherFile   Kind = iota // binary data, such as a photo, or a file that cannot be opened
	Folder                  // only found inside another folder, by [Expand]
	Note                    // text of no other kind, or an empty file
	CubeScript              // Rublan that turns a cube
	DwarfScript             // Rublan that walks a maze
	MazeFile                // in any of the formats of [maze.Read]
	CubeList                // a scramble or a state on each line
	Solve                   // a scramble with its solution, or a link to one
	TimerList               // scrambles with the times that they took
	TimerExport             // the solves that csTimer or Twisty Timer has exported
	AlgSheet                // algorithms, perhaps with their names
)

var kinds = [...]struct{ name, reader string }{
	OtherFile:   {"a file of another kind", ""},
	Folder:      {"a folder", ""},
	Note:        {"a note", ""},
	CubeScript:  {"a script for the cube", "'cubemaze run FILE' runs it"},
	DwarfScript: {"a dwarf's script", "'cubemaze maze run --dwarves FILE' runs it"},
	MazeFile:    {"a maze", "'cubemaze maze solve FILE' reads it"},
	CubeList:    {"a list of cubes", "'cubemaze cube solve --batch FILE' and 'cubemaze compare --batch FILE' read it"},
	Solve:       {"a solve", "'cubemaze cube review FILE' reads it"},
	TimerList:   {"a timer's list", "'cubemaze cube solve --batch FILE' and 'cubemaze compare --batch FILE' read its scrambles"},
	TimerExport: {"a timer's export", "'cubemaze times import FILE' adds its solves to yours"},
	AlgSheet:    {"a sheet of algorithms", "'cubemaze cube cases --algs FILE' and the Practice tab read it"},
}

// String names the kind, with its article: "a maze".
func (k Kind) String() string { return kinds[k].name }

// IsScript reports whether the kind is Rublan, for a cube or for a dwarf.
func (k Kind) IsScript() bool { return k == CubeScript || k == DwarfScript }

// A KindError says that a file is not of the kind that was wanted, and which command reads it.
type KindError struct {
	Name   string // empty for a text that was pasted
	Kind   Kind
	Wanted string // with its article: "a maze or a script"
}

func (e *KindError) Error() string {
	message := "this seems to be " + e.Kind.String() + ", not " + e.Wanted
	if e.Name != "" {
		message = userfile.DisplayName(e.Name) + ": " + message
	}
	if reader := kinds[e.Kind].reader; reader != "" {
		message += "; " + reader
	}
	return message
}

// HoldsMoves reports whether the kind is one of those that consist of moves or states.
func (k Kind) HoldsMoves() bool {
	return k == CubeList || k == Solve || k == TimerList || k == TimerExport || k == AlgSheet
}

// CheckScript returns a [KindError] if a text that was given as a script is plainly something else.
// Any other text passes, so that the compiler can say what is wrong with it.
func CheckScript(name, text string) error {
	if hasRublan(text) {
		return nil
	}
	kind := ClassifyText(name, text)
	if kind.HoldsMoves() || kind == MazeFile && readsAsMaze([]byte(text)) {
		return &KindError{Name: name, Kind: kind, Wanted: "a script"}
	}
	return nil
}

// CheckSolve returns a [KindError] if a text that was given as a solve is plainly something else.
// A scramble alone passes, so that the review can ask for its solution.
func CheckSolve(name, text string) error {
	kind := ClassifyText(name, text)
	if kind == TimerList || kind == TimerExport || kind == AlgSheet || kind.IsScript() || kind == CubeList && len(firstLines(text)) > 2 {
		return &KindError{Name: name, Kind: kind, Wanted: "one solve"}
	}
	return nil
}

// CheckExport returns a [KindError] if a text that was given as a timer's export is plainly something else.
func CheckExport(name, text string) error {
	kind := ClassifyText(name, text)
	if kind.IsScript() || kind.HoldsMoves() && kind != TimerExport || kind == MazeFile && readsAsMaze([]byte(text)) {
		return &KindError{Name: name, Kind: kind, Wanted: TimerExport.String()}
	}
	return nil
}

// sampleSize is how much of a file is read to classify it.
const sampleSize = 1 << 20

// A File is an open file whose kind is known. It reads from its start, as UTF-8 unless it is a PNG.
type File struct {
	*userfile.Stream
	Kind Kind
}

// Open opens and classifies a file. Unlike [Classify] it suits a pipe, which can be read only once.
func Open(name string) (File, error) {
	stream, err := OpenMaze(name)
	if err != nil {
		return File{}, err
	}
	return File{stream, classify(name, stream.Peek(sampleSize))}, nil
}

// Classify tells by its content what a file is. The name counts only where the content leaves a doubt.
// The error says why the file could not be read as text or as a PNG; its kind is then [OtherFile], unless
// it is named like a script or a maze.
func Classify(name string) (Kind, error) {
	file, err := Open(name)
	if err != nil {
		return kindByEnding(name, OtherFile), err
	}
	defer file.Close()
	return file.Kind, nil
}

// ClassifyText is [Classify] for a text that has been read, or pasted. The name may be empty.
func ClassifyText(name, text string) Kind {
	return classify(name, []byte(text[:min(len(text), sampleSize)]))
}

func classify(name string, sample []byte) Kind {
	if bytes.HasPrefix(sample, []byte(pngSignature)) {
		return MazeFile
	}
	text := userfile.PlainLineEnds(string(sample))
	// A README may well show a script or a maze, and is neither.
	isManual := manualName.MatchString(filepath.Base(name))
	if !isManual && hasRublan(text) {
		return ScriptKind(name, text)
	}
	if kindByEnding(name, Note) == CubeScript && !readsAsMaze(sample) {
		return ScriptKind(name, text)
	}
	if times.IsExport(text) {
		return TimerExport
	}
	if kind, ok := kindOfMoves(text); ok {
		return kind
	}
	if !isManual && (isMostlyGrid(text) || isTableWithoutHeading(name, text) || readsAsMaze(sample)) {
		return MazeFile
	}
	return kindByEnding(name, Note)
}

var (
	manualName = regexp.MustCompile(`(?i)^(readme|licen[cs]e)(\.txt)?$|\.md$`)
	// Keywords may be in any case, but a sentence that begins with "Use" or "Macro" is no script.
	rublanLine = regexp.MustCompile(`^\s*(MACRO\b|(?i:(macro|use)\s+\S+\s*(:|//|$)|endmacro\b))|^\s*GOAL\s+\S+\s*=|^\s*![A-Za-z(][^!]*$`)
	word       = regexp.MustCompile(`\pL{3,}`)
)

func hasRublan(text string) bool {
	for line := range strings.SplitSeq(text, "\n") {
		start := strings.TrimSpace(line)
		if start != "" && strings.ContainsAny(start[:1], "MmUuEeG!") && rublanLine.MatchString(start) {
			return true
		}
	}
	return false
}

// ScriptKind tells whether a script walks a maze or turns a cube, even if it has errors.
func ScriptKind(name, text string) Kind {
	if rublan.WorldOf(rublan.Source{Name: name, Text: text}, ScriptOptions(cube.Puzzle{})) != nil {
		return DwarfScript
	}
	return CubeScript
}

func kindByEnding(name string, otherwise Kind) Kind {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".rub":
		return CubeScript
	case ".dat", ".map", ".maze", ".maz", ".num", ".lay", ".png":
		return MazeFile
	}
	return otherwise
}

func readsAsMaze(sample []byte) bool {
	_, err := maze.Read("", bytes.NewReader(sample), maze.Options{})
	mazeErr, _ := errors.AsType[*maze.Error](err)
	isAmbiguous := mazeErr != nil && mazeErr.Readings != nil
	return err == nil || isAmbiguous
}

// isMostlyGrid reports whether at least half of the first lines have no words. That also holds for a maze with
// a mistake in it, and for the start of one that is too large to be sampled whole.
func isMostlyGrid(text string) bool {
	lines := firstLines(text)
	rows := count(lines, func(line string) bool { return !hasWord(line) })
	return rows >= 2 && 2*rows >= len(lines)
}

// isTableWithoutHeading tells a spreadsheet's maze, however damaged, from a table of results or of marks.
func isTableWithoutHeading(name, text string) bool {
	lines := firstLines(text)
	isTable := slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(name)))
	return isTable && len(lines) > 0 && !hasWord(lines[0])
}

func hasWord(line string) bool { return slices.ContainsFunc(word.FindAllString(line, -1), isWord) }

// isWord tells a word from a wall that is drawn with letters, such as XXXXSXX.
func isWord(letters string) bool {
	runes := []rune(letters)
	length := len(runes)
	slices.Sort(runes)
	different := len(slices.Compact(runes))
	return different >= 3 && 2*different > length
}

// firstLines returns the starts of the first lines that are not blank.
func firstLines(text string) []string {
	const maxLines, maxLength = 200, 1000
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if len(lines) == maxLines {
			break
		}
		if strings.TrimSpace(line) != "" {
			lines = append(lines, line[:min(len(line), maxLength)])
		}
	}
	return lines
}

func count[T any](items []T, matches func(T) bool) int {
	n := 0
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}
