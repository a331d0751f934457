// Package userfile reads a user's text files however they were saved, and writes files atomically.
//
// [Read] decodes a whole file to UTF-8 with \n line ends, and [File.Save] writes it back in the encoding and with the
// line ends that it had. [Open] decodes a file as a stream, and a [LineScanner] one to which lines are added.
// [Write] replaces a file so that a failure leaves the old one whole, and a [Batch] does so for several.
//
// The package knows nothing of cubes. It lies here, at the bottom of the imports, so that the engines can use it too.
package userfile

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"
)

// Stdin is the file name that stands for standard input.
const Stdin = "-"

// ErrEncoding is why [File.Save] fails when the text has a character that the file's encoding lacks.
var ErrEncoding = errors.New("cannot save in the file's encoding")

// File is a text file as it was when it was last read or saved. The zero File is a new, unnamed
// one, which is saved as UTF-8 with LF line ends.
type File struct {
	Name string // as the user gave it; see [DisplayName]
	Text string // UTF-8 with \n line ends and no byte order mark

	charset charset
	ends    lineEnds
	size    int64 // size and sum describe the bytes on disk
	sum     [sha256.Size]byte
}

// DisplayName returns what messages call the file: its name, or "stdin" for [Stdin].
func DisplayName(name string) string {
	if name == Stdin {
		return "stdin"
	}
	return name
}

// Read reads a text file of at most limit bytes. It may be UTF-8 with or without a byte order mark,
// UTF-16 with one, or else Windows-1250, with any mixture of LF, CRLF and CR. Every error names the file.
func Read(name string, limit int64) (File, error) {
	source, _, err := openSource(name)
	if err != nil {
		return File{}, err
	}
	defer source.Close()
	return Decode(name, source, limit)
}

// Decode is [Read] for a file that the caller has opened.
func Decode(name string, source io.Reader, limit int64) (File, error) {
	data, err := io.ReadAll(io.LimitReader(source, limit+1))
	if err != nil {
		return File{}, Error(name, err)
	}
	if err := refuseBinary(name, data); err != nil {
		return File{}, err
	}
	if int64(len(data)) > limit {
		return File{}, fmt.Errorf("%s: the file is larger than the limit of %s", DisplayName(name), byteCount(limit))
	}
	charset := detect(data)
	text, whole := charset.validPrefix(data)
	text, ends := splitEnds(text)
	if !whole {
		return File{}, ErrorAt(DisplayName(name), text, len(text), fmt.Errorf("the file is damaged: it is not valid %s from here on", charset))
	}
	return File{Name: name, Text: text, charset: charset, ends: ends, size: int64(len(data)), sum: sha256.Sum256(data)}, nil
}

// Save writes text under the given name as [Write] does, in f's encoding and with f's line ends, and
// returns the file as it now is. Saving f.Text gives back the very bytes that were read.
func (f File) Save(ctx context.Context, name, text string) (File, error) {
	withEnds := f.ends.restore(f.Text, text)
	data, rest := f.charset.encode(withEnds)
	if rest != "" {
		lacking, _ := utf8.DecodeRuneInString(rest)
		return f, ErrorAt(name, text, strings.IndexRune(text, lacking), fmt.Errorf("%w: %s has no %q", ErrEncoding, f.charset, lacking))
	}
	err := Write(ctx, name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
	if err != nil {
		return f, err
	}
	f.Name = name
	f.size = int64(len(data))
	f.sum = sha256.Sum256(data)
	f.Text, f.ends = splitEnds(withEnds)
	return f, nil
}

// SizeOf returns the bytes that [File.Save] would write for a text.
func (f File) SizeOf(text string) int64 {
	data, _ := f.charset.encode(f.ends.restore(f.Text, text))
	return int64(len(data))
}

// AsUTF8 returns a File that will be saved as UTF-8, for a text with a character that its own encoding lacks.
func (f File) AsUTF8() File {
	f.charset = utf8Plain
	return f
}

// Changed reports whether the file on disk now holds other bytes than when f was read or saved.
// A file that is gone has not changed, because saving over it loses nothing.
func (f File) Changed() bool {
	info, err := os.Stat(f.Name)
	if err != nil || f.Name == Stdin || !info.Mode().IsRegular() {
		return false
	}
	if info.Size() != f.size {
		return true
	}
	data, err := os.ReadFile(f.Name)
	return err != nil || sha256.Sum256(data) != f.sum
}

// openSource opens a file or standard input. The size is 0 when it is not known.
func openSource(name string) (source io.ReadCloser, size int64, err error) {
	if name == Stdin {
		return io.NopCloser(os.Stdin), 0, nil
	}
	if name == "" {
		return nil, 0, ErrNoName
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, 0, Error(name, err)
	}
	info, err := file.Stat()
	if err == nil && info.IsDir() {
		err = errFolder
	}
	if err != nil {
		file.Close()
		return nil, 0, Error(name, err)
	}
	return file, info.Size(), nil
}

func byteCount(n int64) string {
	const mebibyte = 1 << 20
	if n%mebibyte == 0 {
		return fmt.Sprintf("%d MiB", n/mebibyte)
	}
	return fmt.Sprintf("%d bytes", n)
}
