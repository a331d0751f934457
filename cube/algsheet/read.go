// Package algsheet reads sheets of algorithms as people paste or save them, and draws sheets to print.
//
// A sheet is lines with or without names, CSV with any usual separator, or a table in Markdown or HTML. No layout is
// assumed: whatever spells moves is an algorithm, and the words before it are its name. Only what is headed or
// labelled as a setup is left out, since that would solve some other case.
package algsheet

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/userfile"
)

const (
	// MaxBytes is the size of the largest sheet.
	MaxBytes = 2 << 20
	// maxEntries is several algorithms for each of ZBLL's 493 cases, or one for each case of the whole last layer.
	maxEntries = 5000
	// An algorithm has from minMoves to maxMoves. Fewer are more likely a name, such as "U2" or "F L".
	minMoves = 2
	maxMoves = 200
	maxName  = 40 // characters
)

// An Entry is one algorithm of a sheet.
type Entry struct {
	// Line counts from 1.
	Line int
	// Name is what the sheet calls it, if anything.
	Name string
	// Text is the algorithm as it was written.
	Text string
	// Moves is empty if Err says why the text cannot be read.
	Moves cube.Sequence
	Err   error
}

// String names the entry for a message, with its line.
func (e Entry) String() string { return fmt.Sprintf("line %d, %s", e.Line, e.Label()) }

// Label names the entry without its line, as in `Ua: M2 U M U2 M' U M2`.
func (e Entry) Label() string {
	const letters = 80
	if e.Name == "" {
		return clipped(e.Text, letters)
	}
	return e.Name + ": " + clipped(e.Text, letters)
}

// Readings returns what the entry may mean, the likeliest first. Where nothing else names it, a first word such as
// F or E may be the name of the case and no move. Only the cube can tell.
func (e Entry) Readings() []cube.Sequence {
	if e.Err != nil {
		return nil
	}
	if e.Name == "" && letterName.MatchString(e.Text) {
		return []cube.Sequence{e.Moves, e.Moves[1:]}
	}
	return []cube.Sequence{e.Moves}
}

var (
	letterName = regexp.MustCompile(`^[EFLSUYZ] `)
	listNumber = regexp.MustCompile(`^\d+[.)] `)
	setupLabel = regexp.MustCompile(`(?i)^\W*(case )?(set[ -]?ups?|scrambles?|inverse)( moves| algs?| algorithms?)?\W*$`)

	// pictures are images and the addresses of links, which often spell moves of their own.
	pictures = regexp.MustCompile(`!\[[^\]\n]*\]\([^)\n]*\)|https?://[^\s"|<>)]+|(?i:=image\([^\n]*?\))`)
	link     = regexp.MustCompile(`\[([^\[\]\n]*)\]\([^()\s'’]*[./#][^()\s'’]*\)|\[([^\[\]\n]*)\]\(\)`)
	codeSpan = regexp.MustCompile("(^|[^\\w`])`([^`\n]+)`")
	emphasis = regexp.MustCompile(`\*\*|\b_+|_+\b|\\|(?i:</?(b|i|u|em|strong|span|code)\b[^<>\n]*>)`)
	// loneStar is one that marks italics or a footnote, and not a count as in (R U)*3.
	loneStar = regexp.MustCompile(`\*([^\s\d]|\s\D|\s?$)`)
	// divider parts the algorithms of one cell from each other and from words.
	divider = regexp.MustCompile(`</?[a-zA-Z][^<>\n]*>|[|\t;="“”!•]|//|\s[-–—/#]+\s|->|→|\s(?i:or)\s`)
)

// Read returns the algorithms of a sheet in their order. It fails if there is none, or past a limit.
func Read(text string) ([]Entry, error) {
	if len(text) > MaxBytes {
		return nil, errors.New("the sheet is larger than the limit of 2 MiB")
	}
	text = html.UnescapeString(userfile.PlainLineEnds(text))
	table := csv.NewReader(strings.NewReader(text))
	table.Comma = separatorOf(text)
	table.LazyQuotes = true
	table.FieldsPerRecord = -1
	var r reader
	for {
		fields, err := table.Read()
		if err != nil { // with lazy quotes and any number of fields, that is the end
			break
		}
		r.readRow(cellsOf(table, fields))
		if r.err != nil {
			return nil, r.err
		}
	}
	if len(r.entries) == 0 {
		return nil, errors.New("there is no algorithm in it; write moves such as R U R' U', with or without a name before them")
	}
	return r.entries, nil
}

// separatorOf returns the character that parts the columns: the first of the usual ones that is in a good share of the
// lines. A comma comes last, since prose and commutators have it too.
func separatorOf(text string) rune {
	const candidates = "|\t;,"
	var lines [len(candidates)]int
	for line := range strings.Lines(text) {
		for i, separator := range candidates {
			if strings.ContainsRune(line, separator) {
				lines[i]++
			}
		}
	}
	most := slices.Max(lines[:])
	return rune(candidates[slices.IndexFunc(lines[:], func(n int) bool { return 3*n >= 2*most })])
}

// A cell is a field of a row, and the line on which it starts.
type cell struct {
	text string
	line int
}

// cellsOf returns the cells of the row that was just read. It mends a commutator that was cut at its comma.
func cellsOf(table *csv.Reader, fields []string) (cells []cell) {
	for first := 0; first < len(fields); {
		count := 1
		if table.Comma == ',' {
			count = fieldsToClose(fields[first:])
		}
		line, _ := table.FieldPos(first)
		cells = append(cells, cell{strings.Join(fields[first:first+count], ","), line})
		first += count
	}
	return cells
}

// fieldsToClose counts the fields that it takes to close the square brackets of the first. It is 1 if they stay open.
func fieldsToClose(fields []string) int {
	const most = 5
	open := 0
	for i, field := range fields[:min(len(fields), most)] {
		if open += openSquares(field); open <= 0 {
			return i + 1
		}
	}
	return 1
}

func openSquares(text string) int { return strings.Count(text, "[") - strings.Count(text, "]") }

// reader collects entries, row by row.
type reader struct {
	entries []Entry
	// err is the limit that the sheet has passed.
	err error
	// setupColumns is what the last header has said.
	setupColumns map[int]bool
	// name is that of the row so far, and afterSetup is set if the last words were a label such as "Setup".
	name       string
	afterSetup bool
}

func (r *reader) readRow(cells []cell) {
	r.name = ""
	before := len(r.entries)
	setupColumns := map[int]bool{}
	for column, c := range cells {
		if setupLabel.MatchString(c.text) {
			setupColumns[column] = true
		}
		if r.setupColumns[column] {
			continue
		}
		for i, line := range strings.Split(c.text, "\n") {
			for _, phrase := range phrasesOf(line) {
				r.readPhrase(phrase, c.line+i)
			}
		}
	}
	r.afterSetup = false
	isHeader := len(r.entries) == before && len(cells) > 1 && slices.ContainsFunc(cells, namesAlgorithms)
	if isHeader {
		r.setupColumns = setupColumns
	}
}

var algorithmLabel = regexp.MustCompile(`(?i)^\W*(\w+ )?(algs?|algorithms?|solutions?|moves|case|name)( ?\d+)?\W*$`)

func namesAlgorithms(c cell) bool { return algorithmLabel.MatchString(c.text) }

// phrasesOf takes the markup out of a line, and cuts it wherever an algorithm cannot go on.
func phrasesOf(line string) (phrases []string) {
	line = pictures.ReplaceAllString(line, "")
	line = link.ReplaceAllString(line, "$1$2")
	line = codeSpan.ReplaceAllString(line, "$1|$2|")
	line = emphasis.ReplaceAllString(line, "")
	line = loneStar.ReplaceAllString(line, "$1")
	for _, part := range divider.Split(line, -1) {
		squares := 0
		balanced := openSquares(part) == 0
		phrases = append(phrases, strings.FieldsFunc(part, func(r rune) bool {
			switch r {
			case '[':
				squares++
			case ']':
				squares--
			}
			return (squares <= 0 || !balanced) && (r == ',' || r == ':')
		})...)
	}
	return phrases
}

// readPhrase takes each run of moves in a phrase for an algorithm, and the rest for words.
func (r *reader) readPhrase(phrase string, line int) {
	words := strings.Fields(phrase)
	for len(words) > 0 {
		start, end := nextRun(words)
		r.readWords(words[:start])
		if start < end && !r.afterSetup {
			r.add(strings.Join(words[start:end], " "), line)
		}
		r.afterSetup = r.afterSetup && start == end
		words = words[end:]
	}
}

func (r *reader) readWords(words []string) {
	if len(words) == 0 {
		return
	}
	text := strings.Join(words, " ")
	r.afterSetup = setupLabel.MatchString(text)
	name := []rune(strings.Trim(listNumber.ReplaceAllString(text, ""), "#*-–—•.( "))
	isNumbered := !strings.ContainsFunc(r.name, unicode.IsLetter) // a name is better than a row's number
	if isNumbered && !r.afterSetup {
		r.name = cmp.Or(string(name[:min(len(name), maxName)]), r.name)
	}
}

func (r *reader) add(text string, line int) {
	if r.err != nil {
		return
	}
	e := Entry{Line: line, Name: r.name, Text: text}
	e.Moves, e.Err = cube.Parse(text, nil)
	if syntaxErr, ok := errors.AsType[*cube.SyntaxError](e.Err); ok {
		e.Err = errors.New(syntaxErr.Reason) // its place is one in the text, and not in the sheet
	}
	switch {
	case len(e.Moves) > maxMoves:
		r.err = fmt.Errorf("the algorithm in line %d is longer than the limit of %d moves", line, maxMoves)
	case len(r.entries) == maxEntries:
		r.err = errors.New("the sheet has more than the limit of 5,000 algorithms")
	case e.Err != nil || len(e.Moves) >= minMoves:
		r.entries = append(r.entries, e)
	}
}

var (
	// moveWord is one move with any brackets around it, or only brackets and counts.
	moveWord = regexp.MustCompile(`^[(\[{]*([URFDLBurfdlbMESxyzXYZ]w?` + amount + `)?(` + closing + `)*[,:.]?$|^[*×]\d?$`)
	// packedWord is moves without spaces between them.
	packedWord = regexp.MustCompile(`^(?:[(\[{,:]|[URFDLBurfdlbMESxyz]w?` + amount + `|` + closing + `)+$`)
	// packedSign tells those from a word that happens to spell moves, such as "BLD" or "blur".
	packedSign = regexp.MustCompile(`[` + primes + `]|[URFDLBM]2|[(\[].*[URF].*[)\]].|^\([URFDLB]{2,}\)?$|^[URFDLB]{2,}\)$`)
	namesF2L   = regexp.MustCompile(`^\W*F2L\d*[):,]*$`)
)

const (
	primes  = "'’‘‛′´ʼ＇`"
	amount  = `(?:[` + primes + `]?[1-4²]?|[1-4²][` + primes + `]|i)`
	closing = `[)\]}](?:[x*×^]?[\d²³]+)?[` + primes + `]?`
)

func isMoves(word string) bool {
	word = strings.TrimFunc(word, func(r rune) bool { return unicode.Is(unicode.Cf, r) })
	return moveWord.MatchString(word) || packedWord.MatchString(word) && packedSign.MatchString(word) && !namesF2L.MatchString(word)
}

// nextRun finds the first words that are an algorithm. Without one, both results are the number of words.
//
// One short word amid moves belongs to them. It is a slip of the pen, and the halves must not pass for algorithms.
func nextRun(words []string) (start, end int) {
	const longestSlip = 4
	for start = 0; start < len(words); start = end + 1 {
		for end = start; end < len(words); end++ {
			isSlip := end > start+1 && end+1 < len(words) && len(words[end]) <= longestSlip &&
				isMoves(words[end+1]) && !plainWord.MatchString(words[end])
			if !isMoves(words[end]) && !isSlip {
				break
			}
		}
		if end-start >= minMoves || end > start && !moveWord.MatchString(words[start]) {
			return start, end
		}
	}
	return len(words), len(words)
}

var plainWord = regexp.MustCompile(`^\p{Ll}{2,}$`)
