package puzzles

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// The sides of pictures, in pixels.
const pngSide, gifSide = 512, 320

// PictureFlag is --picture.
type PictureFlag struct {
	cmd   *cobra.Command
	name  string
	files *cli.OutputFiles
	body  func(cube.Cube, cube.Scheme) picture.Body
}

// AddPictureFlag adds --picture, for a puzzle that has a body.
func AddPictureFlag(cmd *cobra.Command, body func(cube.Cube, cube.Scheme) picture.Body) *PictureFlag {
	f := &PictureFlag{cmd: cmd, body: body}
	cmd.Flags().StringVar(&f.name, "picture", "", "also draw it into `FILE`: a .png, or a .gif of ALG being played")
	cli.CompleteFlag(cmd, "picture", cli.CompleteFiles)
	f.files = cli.AddForceFlag(cmd)
	return f
}

// Write writes the file, if one is asked for, of a position and the moves that have led to it.
func (f *PictureFlag) Write(ctx context.Context, p Position, moves cube.Sequence) error {
	if !f.cmd.Flags().Changed("picture") {
		return nil
	}
	sceneOf := func(c cube.Cube) picture.Scene {
		return picture.Scene{Body: f.body(c, p.Puzzle.Scheme), Camera: picture.Usual()}
	}
	var draw func(io.Writer) error
	switch strings.ToLower(filepath.Ext(f.name)) {
	case ".png":
		draw = func(w io.Writer) error { return picture.WritePNG(w, new(sceneOf(p.Cube)), pngSide) }
	case ".gif":
		draw = func(w io.Writer) error {
			return picture.WriteGIF(ctx, w, p.Cube.Apply(moves.Inverse()), moves, sceneOf, gifSide)
		}
	default:
		return cli.UsageErrorf("--picture needs a name that ends in .png or .gif, not %q", f.name)
	}
	return f.files.Write(f.name, draw)
}
