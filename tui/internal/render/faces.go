package render

import (
	"image"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Faces draws some faces side by side under their names, in four rows and ten columns for each.
// No sticker touches the picture's edge, where a white one would melt into a light background.
func Faces(s Scene, faces ...cube.Face) string {
	const pitch = 10
	c := s.canvas(image.Pt(pitch*len(faces), 4))
	for place, face := range faces {
		c.write(pitch*place+(pitch-len(face.Name()))/2, 0, face.Name(), s.tint(captionColor))
		for i := range 9 {
			at := image.Pt(pitch*place+1+3*(i%3), 1+i/3)
			fill := s.color(face.At(i), picture.Unmarked)
			if s.labelled() {
				c.write(at.X+1, at.Y, s.label(face.At(i), 1), s.tint(fill))
			} else {
				c.write(at.X, at.Y, "▂▂", ink{fore: Plate, back: fill})
			}
		}
	}
	return c.String()
}
