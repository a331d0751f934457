package mazecmd

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/maze/picture"
)

// pictureFlag is --picture.
type pictureFlag struct {
	name  string
	files *cli.OutputFiles
}

// addPictureFlag adds --picture, whose help says what moves in it.
func addPictureFlag(cmd *cobra.Command, files *cli.OutputFiles, subject string) *pictureFlag {
	f := &pictureFlag{files: files}
	cmd.Flags().Var(cli.Optional(&f.name, parsePictureName), "picture", "also draw into `FILE`: a .gif of "+subject+", or a .png of the end")
	cli.CompleteFlag(cmd, "picture", cli.CompleteFiles)
	return f
}

func parsePictureName(name string) (string, error) {
	if _, ok := picture.FormatFor(name); !ok {
		return "", errors.New("want a name that ends in .png or .gif")
	}
	return name, nil
}

func (f *pictureFlag) isWanted() bool { return f.name != "" }

// prepare checks that a maze of this size can be drawn, and the file written. Without --picture it does nothing.
func (f *pictureFlag) prepare(width, height int, inputs ...string) error {
	if !f.isWanted() {
		return nil
	}
	if err := picture.CheckSize(width, height); err != nil {
		return err
	}
	return f.files.Prepare(f.name, inputs...)
}

func (f *pictureFlag) write(cmd *cobra.Command, film picture.Film) error {
	format, _ := picture.FormatFor(f.name)
	return f.files.Write(f.name, func(w io.Writer) error { return picture.Write(cmd.Context(), w, film, format) })
}
