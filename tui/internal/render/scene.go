package render

import (
	"image"
	"image/color"

	"github.com/charmbracelet/colorprofile"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Labels says what is written on the stickers.
type Labels uint8

// The kinds of label.
const (
	NoLabels Labels = iota
	// Letters are the colours' letters.
	Letters
	// Numbers are the positions' names, FR0 to BO8.
	Numbers
)

// Palette is the colours that a picture may use.
type Palette uint8

// The palettes. With the last two nothing is blended, and every sticker has a label.
const (
	AllColors Palette = iota
	Colors256
	Colors16
	NoColors
)

// needsLetters reports whether the colours alone cannot tell stickers apart. Among 16, orange is a second red.
func (p Palette) needsLetters() bool { return p >= Colors16 }

// PaletteOf returns the palette of a terminal.
func PaletteOf(profile colorprofile.Profile) Palette {
	switch profile {
	case colorprofile.TrueColor:
		return AllColors
	case colorprofile.ANSI256:
		return Colors256
	case colorprofile.ANSI:
		return Colors16
	default:
		return NoColors
	}
}

// Scene is a cube and what is to be pointed out on it.
type Scene struct {
	// Cube may have stickers that are cube.Unknown.
	Cube    cube.Cube
	Scheme  cube.Scheme
	Labels  Labels
	Palette Palette
	// ToTheEdge lets stickers reach the plate's edge. On a light background, white ones would run into that.
	ToTheEdge bool
	// Marked stickers are those that a condition tests, that block a turn, or that may be painted wrongly.
	Marked []cube.Position
	// Shown stickers belong to the pieces that a script's SHOW names.
	Shown []cube.Position
	// Dimmed stickers are those that a goal ignores.
	Dimmed []cube.Position
	// Cursor, if not nil, is the sticker being entered.
	Cursor *cube.Position
	// Next, unless it is the zero Move, is shown by an arrow.
	Next cube.Move
	// Trail is the latest moves that led to Cube, oldest first. It is not drawn: the solid is animated by them.
	Trail cube.Sequence
}

// Plate is the background of every picture of a cube.
var Plate color.Color = picture.PlateColor

var (
	black        = color.RGBA{0x00, 0x00, 0x00, 0xff}
	captionColor = color.RGBA{0x94, 0x94, 0x94, 0xff}
	greyColor    = color.RGBA{0x6c, 0x6c, 0x6c, 0xff}
	dimmedColor  = color.RGBA{0x44, 0x44, 0x4c, 0xff} // the darkest that 16 colours tell from the background
)

// StickerColor returns the colour in which a sticker is drawn.
func StickerColor(c cube.Color) color.Color { return picture.StickerColor(c, picture.Unmarked) }

// marks holds a mark for each sticker.
type marks = [cube.Positions]picture.Mark

// marks returns each sticker's strongest mark.
func (s Scene) marks() (all marks) {
	for mark, stickers := range [...][]cube.Position{picture.Dimmed: s.Dimmed, picture.Ringed: s.Marked, picture.Pointed: s.Shown} {
		for _, p := range stickers {
			all[p] = picture.Mark(mark)
		}
	}
	return all
}

// ringColor returns the colour of a mark's ring, or nil if it has none.
func ringColor(mark picture.Mark) color.Color {
	return [...]color.Color{picture.Ringed: picture.RingColor, picture.Pointed: picture.PointerColor}[mark]
}

// markGlyph returns what stands for a ring where there is no room for one, or nothing.
func markGlyph(mark picture.Mark) string {
	return [...]string{picture.Ringed: "◆", picture.Pointed: "●"}[mark]
}

// plain reports whether the scene is drawn without colours.
func (s Scene) plain() bool { return s.Palette == NoColors }

func (s Scene) canvas(size image.Point) *canvas {
	if s.plain() {
		return newCanvas(size.X, size.Y, nil)
	}
	return newCanvas(size.X, size.Y, Plate)
}

// color returns a sticker's colour in full light.
func (s Scene) color(p cube.Position, mark picture.Mark) color.RGBA {
	switch {
	case s.Cube[p] >= cube.Unknown:
		return picture.StickerColor(cube.Colors, mark)
	case mark == picture.Dimmed && s.Palette != AllColors:
		return dimmedColor
	}
	return picture.StickerColor(s.Scheme[s.Cube[p]], mark)
}

// labelled reports whether every sticker has a label.
func (s Scene) labelled() bool { return s.Palette.needsLetters() || s.Labels != NoLabels }

// label returns the sticker's label in at most a width of columns.
func (s Scene) label(p cube.Position, width int) string {
	switch {
	case s.Labels == Numbers && width >= len(p.String()):
		return p.String()
	case s.Labels == Numbers:
		return p.String()[2:]
	case s.Cube[p] >= cube.Unknown:
		return "·"
	}
	return s.Scheme[s.Cube[p]].String()
}

// labelInk returns an ink that can be read on a sticker of some colour. Without colours it shows the mark.
func (s Scene) labelInk(on color.RGBA, mark picture.Mark) ink {
	switch {
	case s.plain():
		return ink{faint: mark == picture.Dimmed, reverse: mark >= picture.Ringed, bold: mark == picture.Pointed}
	case color.GrayModel.Convert(on).(color.Gray).Y < 0x70:
		return ink{fore: StickerColor(cube.White), back: on}
	}
	return ink{fore: black, back: on}
}

// tint returns an ink with a foreground colour, or the plain ink if the scene has no colours.
func (s Scene) tint(c color.Color) ink {
	if s.plain() {
		return ink{}
	}
	return ink{fore: c}
}

func (s Scene) atCursor(p cube.Position) bool { return s.Cursor != nil && *s.Cursor == p }

// The directions on the screen.
var (
	up    = image.Pt(0, -1)
	down  = image.Pt(0, 1)
	left  = image.Pt(-1, 0)
	right = image.Pt(1, 0)
)

// travel returns the direction in which a move carries a sticker across its face,
// with x to the right and y down as on the net. It is zero for a sticker that
// stays on its face.
func travel(m cube.Move, p cube.Position) image.Point {
	face := p.Face()
	axis := m.Layer.Face().Normal()
	if m.Quarters == 0 || !m.Layer.Holds(p) {
		return image.Point{}
	}
	toward := func(index int) int { return face.At(index).Place().Dot(axis) - face.Normal().Dot(axis) }
	clockwise := image.Pt(toward(7), toward(3))
	if m.Quarters < 0 {
		return clockwise.Mul(-1)
	}
	return clockwise
}

// arrowGlyph returns the arrow of a move that carries a sticker one way, or nothing for no way.
func arrowGlyph(m cube.Move, way image.Point) string {
	if m.Quarters%2 == 0 {
		return map[image.Point]string{up: "⇈", down: "⇊", left: "⇇", right: "⇉"}[way]
	}
	return map[image.Point]string{up: "↑", down: "↓", left: "←", right: "→"}[way]
}
