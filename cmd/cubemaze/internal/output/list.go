package output

import (
	"fmt"
	"io"
	"math"
	"os"
)

const heldInMemory = 4 << 20 // bytes

// List holds the items of a JSON list of any length until they are printed. What does not fit in memory
// waits in a temporary file.
type List struct {
	latest []byte
	file   *os.File // has what came before
	err    error
}

// Add keeps an item, after a comma unless it is the first.
func (l *List) Add(item []byte) {
	if len(l.latest) >= heldInMemory {
		l.spill()
	}
	if l.file != nil || len(l.latest) > 0 {
		l.latest = append(l.latest, ',')
	}
	l.latest = append(l.latest, item...)
}

func (l *List) spill() {
	if l.file == nil && l.err == nil {
		l.file, l.err = os.CreateTemp("", "cubemaze-")
	}
	if l.err == nil {
		_, l.err = l.file.Write(l.latest)
	}
	l.latest = l.latest[:0]
}

// Err reports that some items are lost.
func (l *List) Err() error {
	if l.err != nil {
		return fmt.Errorf("so long an output needs a temporary file: %w", l.err)
	}
	return nil
}

// Print prints the list with its brackets.
func (l *List) Print(w io.Writer) (err error) {
	fmt.Fprint(w, "[")
	if l.file != nil {
		_, err = io.Copy(w, io.NewSectionReader(l.file, 0, math.MaxInt64))
	}
	fmt.Fprintf(w, "%s]", l.latest)
	return err
}

// Close removes the temporary file.
func (l *List) Close() {
	if l.file != nil {
		l.file.Close()
		os.Remove(l.file.Name())
	}
}
