package render

import (
	"image"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Faces draws some faces side by side under their names, in four rows. Each takes eight columns, and two lie between them.
func Faces(s Scene, faces ...cube.Face) string {
	const pitch = 10
	c := s.canvas(image.Pt(pitch*len(faces)-2, 4))
	for place, face := range faces {
		c.write(pitch*place+(pitch-2-len(face.Name()))/2, 0, face.Name(), s.tint(captionColor))
		for i := range 9 {
			glyphs := "▆▆"
			if s.labelled() {
				glyphs = " " + s.label(face.At(i), 1)
			}
			c.write(pitch*place+3*(i%3), 1+i/3, glyphs, s.tint(s.color(face.At(i), picture.Unmarked)))
		}
	}
	return c.String()
}
