package load

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// A OutputKind of file is one that a command writes. It may replace an old file only of the same kind.
type OutputKind struct {
	Name string // with its article: "a PNG picture"
	// Is reports whether a file that is not empty is of this kind.
	Is func(name string) bool
}

// The kinds that several commands write.
var (
	PNG          = OutputKind{"a PNG picture", startsWith("\x89PNG\r\n\x1a\n")}
	GIF          = OutputKind{"a GIF picture", startsWith("GIF8")}
	ScriptOutput = OutputKind{"a Rublan script", func(name string) bool {
		isScript, _ := IsScript(name) // what cannot be read is none
		return isScript
	}}
)

// Guard returns an error if writing a file of this kind under a name would destroy one of another kind.
func (k OutputKind) Guard(name string) error {
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && info.Size() > 0 && !k.Is(name) {
		return fmt.Errorf("%s: the file is not %s, so it is not overwritten", name, k.Name)
	}
	return nil
}

// WriteKind is [Write] behind [OutputKind.Guard].
func WriteKind(ctx context.Context, name string, kind OutputKind, fill func(io.Writer) error) error {
	if err := kind.Guard(name); err != nil {
		return err
	}
	return userfile.Write(ctx, name, fill)
}

func startsWith(signature string) func(name string) bool {
	return func(name string) bool {
		file, err := os.Open(name)
		if err != nil {
			return false
		}
		defer file.Close()
		head := make([]byte, len(signature))
		_, err = io.ReadFull(file, head)
		return err == nil && string(head) == signature
	}
}
