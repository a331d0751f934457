package times

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// FileName is what the log is called among a user's kept files.
const FileName = "times.csv"

// A File is the path of a log of attempts. It is locked while it is used, so several programs may share it.
// One that is no such log, or is of a later version, is never written to.
type File string

// Read returns the [History] of the attempts whose subject is wanted. A file that does not exist has none.
// Deleted attempts are among them.
// Damaged rows are left out, and the error that comes with the other attempts names the first of them.
func (f File) Read(wanted func(Subject) bool) ([]Attempt, error) {
	file, err := lockedfile.Open(string(f))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	rows, err := openRows(file)
	if err != nil {
		return nil, f.leftAlone(err)
	}
	var attempts []Attempt
	if info, err := file.Stat(); err == nil {
		// Growing the slice would take as long as the reading, and twice the memory.
		const shortRow, mostRows = 80, 1 << 22
		attempts = make([]Attempt, 0, min(info.Size()/shortRow, mostRows))
	}
	attempts, err = rows.appendAttempts(attempts, wanted)
	if err != nil {
		err = fmt.Errorf("%s: %w", f, err)
	}
	if len(attempts) < cap(attempts)/4 {
		attempts = slices.Clone(attempts)
	}
	return History(attempts), err
}

// Add adds a row for each attempt, all or none, in the file's own dialect. It makes the file and its folder if need be.
func (f File) Add(attempts ...Attempt) error {
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o700); err != nil {
		return err
	}
	file, err := lockedfile.OpenFile(string(f), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := addition(file, attempts)
	if err != nil {
		return f.leftAlone(err)
	}
	written, err := file.Write(data)
	if err != nil {
		takeBack(file, int64(written))
	}
	return cmp.Or(err, file.Close())
}

// CSV returns the text of a new file that holds the attempts.
func CSV(attempts []Attempt) string {
	text, _ := addition(strings.NewReader(""), attempts) // an empty file cannot be refused
	return string(text)
}

func (f File) leftAlone(cause error) error {
	return fmt.Errorf("%s is not used, and is left as it is: %w", f, cause)
}

// addition returns the bytes that add attempts to a file. It reads all of the file, since any row may be the only one
// that shows its encoding.
func addition(file io.Reader, attempts []Attempt) ([]byte, error) {
	rows, err := openRows(file)
	if err != nil {
		return nil, err
	}
	var lastVersion error
	for rows.next() {
		if rows.complete {
			rows.dialect.learnDecimalMark(&rows.row)
			lastVersion = rows.row.checkVersion()
		}
	}
	if err := rows.lines.Err(); err != nil {
		return nil, err
	}
	if errors.Is(lastVersion, errLaterVersion) {
		return nil, errLaterVersion
	}
	var lines []string
	if rows.empty {
		lines = append(lines, rows.dialect.join(columnNames))
	}
	for _, attempt := range attempts {
		lines = append(lines, rows.dialect.format(attempt))
	}
	return rows.lines.Addition(lines), nil
}

// takeBack removes the part of a row that a full disk took. Where that fails too, it is one damaged row.
func takeBack(file *lockedfile.File, written int64) {
	if end, err := file.Seek(0, io.SeekEnd); err == nil {
		_ = os.Truncate(file.Name(), end-written) // by name, since Windows cannot cut a file that is open for appending
	}
}

// A rowReader reads the rows of a file. A row is one line, so damage to one never reaches the next.
type rowReader struct {
	lines   *userfile.LineScanner
	dialect dialect
	empty   bool // the file has no header yet

	lineNumber int
	cells      [][]byte
	row        row
	complete   bool // the line has a cell for each of our columns
	inNote     bool // a row has opened a quote in a column of the user's, which may go on for some lines
}

// openRows reads as far as the header. A few lines may stand before that, such as Excel's "sep=;" or a title.
func openRows(file io.Reader) (*rowReader, error) {
	const maxLinesBefore = 10
	r := &rowReader{lines: userfile.NewLineScanner(file)}
	linesBefore := 0
	for linesBefore <= maxLinesBefore && r.lines.Scan() {
		r.lineNumber++
		var found bool
		if r.dialect, found = parseHeader(r.lines.Line()); found {
			return r, nil
		}
		if isFilled(r.lines.Line()) {
			linesBefore++
		}
	}
	if linesBefore > 0 {
		return nil, errNoHeader
	}
	r.dialect = newFileDialect
	r.empty = true
	return r, r.lines.Err()
}

// next advances to the next line that is meant as a row: not a blank one, a repeated header or the rest of a note.
func (r *rowReader) next() bool {
	for r.lines.Scan() {
		r.lineNumber++
		line := r.lines.Line()
		closesNote := r.inNote && bytes.Count(line, []byte(`"`))%2 == 1
		var openQuote bool
		r.cells, openQuote = r.dialect.splitCells(r.cells[:0], line)
		r.row, r.complete = r.dialect.pick(r.cells)
		if r.inNote && !r.hasDate() {
			r.inNote = !closesNote
			continue
		}
		r.inNote = openQuote && r.complete
		isHeader := r.complete && bytes.EqualFold(r.row[whenColumn], []byte(columnNames[whenColumn]))
		if !isHeader && slices.ContainsFunc(r.cells, isFilled) {
			return true
		}
	}
	return false
}

func (r *rowReader) hasDate() bool {
	place := r.dialect.place[whenColumn]
	if place >= len(r.cells) {
		return false
	}
	_, err := parseWhen(r.cells[place])
	return err == nil
}

func isFilled(cell []byte) bool { return len(bytes.TrimSpace(cell)) > 0 }

// appendAttempts reads the remaining rows, in the order of the file.
func (r *rowReader) appendAttempts(attempts []Attempt, wanted func(Subject) bool) (_ []Attempt, damage error) {
	subjects := subjectTable{wanted: wanted, known: map[string]*Subject{}}
	damaged := 0
	leaveOut := func(cause error) {
		damaged++
		if damage == nil {
			damage = fmt.Errorf("line %d is left out: %w", r.lineNumber, cause)
		}
	}
	for r.next() {
		if !r.complete {
			leaveOut(errTooFewCells)
			continue
		}
		subject := subjects.of(&r.row)
		if subject == nil {
			continue
		}
		attempt, err := r.row.attempt(subject)
		if err != nil {
			leaveOut(err)
			continue
		}
		attempts = append(attempts, attempt)
	}
	if damaged > 1 {
		damage = fmt.Errorf("%w (%d damaged lines in all)", damage, damaged)
	}
	if err := r.lines.Err(); err != nil {
		return attempts, fmt.Errorf("line %d and the rest are left out: %w", r.lineNumber+1, err)
	}
	return attempts, damage
}

// A subjectTable interns the subjects of a file, so that a row allocates only its scramble.
type subjectTable struct {
	wanted func(Subject) bool
	known  map[string]*Subject // nil for one that is not wanted
	key    []byte
}

// of returns the subject of a row, or nil if it is not wanted.
func (t *subjectTable) of(r *row) *Subject {
	t.key = t.key[:0]
	for column := methodColumn; column <= caseColumn; column++ {
		t.key = append(t.key, r[column]...)
		t.key = append(t.key, '\n')
	}
	subject, known := t.known[string(t.key)]
	if known {
		return subject
	}
	subject = &Subject{
		Method: string(bytes.TrimSpace(r.text(methodColumn))),
		Stage:  strings.ReplaceAll(string(bytes.TrimSpace(r.text(stageColumn))), "\u00a0", " "),
		Case:   string(r.text(caseColumn)), // a script may indent the line that it prints
	}
	if !t.wanted(*subject) {
		subject = nil
	}
	t.known[string(t.key)] = subject
	return subject
}
