package algsheet

import (
	"fmt"
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// This file draws the picture of a case.

const (
	// The top view has three stickers each way, and the side stickers as strips around them.
	topSticker    = 22
	strip         = 7
	stripGap      = 2
	pictureHeight = 3*topSticker + 2*(strip+stripGap)

	netSticker = 9
	netWidth   = 12 * netSticker
)

// InTopLayer reports whether a picture of the top layer shows all that is wrong with a cube: below it, each face has
// one colour. The cube may be held in any way.
func InTopLayer(c cube.Cube) bool {
	colors := map[cube.Face]cube.Face{}
	for p := range cube.Positions {
		if cube.U.Holds(p) || c[p] == cube.Unknown {
			continue
		}
		if color, seen := colors[p.Face()]; seen && color != c[p] {
			return false
		}
		colors[p.Face()] = c[p]
	}
	return true
}

func (p *printer) sticker(face cube.Face, centre point, width, height float64) {
	fill := "#c8c8c8"
	if face < cube.Faces {
		c := picture.StickerColor(p.scheme[face], picture.Unmarked)
		fill = fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	fmt.Fprintf(p, "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" fill=\"%s\"/>\n", centre.x-width/2, centre.y-height/2, width, height, fill)
}

// netCorners has the place of each face in the net, in faces.
var netCorners = [cube.Faces]point{cube.Up: {1, 0}, cube.Left: {0, 1}, cube.Front: {1, 1}, cube.Right: {2, 1}, cube.Back: {3, 1}, cube.Down: {1, 2}}

func (p *printer) net(c cube.Cube) {
	for at := range cube.Positions {
		corner := netCorners[at.Face()]
		column := 3*corner.x + float64(at.Index()%3) + 0.5
		row := 3*corner.y + float64(at.Index()/3) + 0.5
		p.sticker(c[at], point{column * netSticker, row * netSticker}, netSticker, netSticker)
	}
}

// fromAbove returns the middle of a piece in the top view.
func fromAbove(place cube.Vector) point {
	return point{pictureHeight/2 + topSticker*float64(place[0]), pictureHeight/2 + topSticker*float64(place[2])}
}

func (p *printer) top(c cube.Cube) {
	for at := range cube.Positions {
		if !cube.U.Holds(at) {
			continue
		}
		centre := fromAbove(at.Place())
		out := at.Face().Normal()
		const aside = (topSticker+strip)/2.0 + stripGap
		centre.x += aside * float64(out[0])
		centre.y += aside * float64(out[2])
		width, height := float64(topSticker), float64(topSticker)
		if out[0] != 0 {
			width = strip
		} else if out[2] != 0 {
			height = strip
		}
		p.sticker(c[at], centre, width, height)
	}
	for _, a := range arrowsOf(c) {
		p.arrow(fromAbove(a.from), fromAbove(a.to))
	}
}

// An arrow says where a piece of the top layer must go.
type arrow struct{ from, to cube.Vector }

// arrowsOf returns the arrows for a cube whose top layer need only be permuted. Of the four ways in which that layer
// may end up turned, it takes the one that moves the fewest pieces. Among those it follows
// the usual sheets: as many corners as edges, as in a G perm, or else edges, as in the H perm.
func arrowsOf(c cube.Cube) (fewest []arrow) {
	if slices.Contains(c[:], cube.Unknown) {
		return nil
	}
	c, _ = c.AsHeld(cube.Western) // any scheme would do
	if slices.ContainsFunc(c[:9], func(f cube.Face) bool { return f != cube.Up }) {
		return nil
	}
	colorsAt := func(c cube.Cube, at cube.Position) (colors uint8) {
		for _, sticker := range at.Piece() {
			colors |= 1 << c[sticker]
		}
		return colors
	}
	least := math.MaxInt
	for quarters := range int32(4) {
		end := cube.Solved().Turn(cube.Move{Layer: cube.U, Quarters: quarters})
		var arrows []arrow
		corners := 0
		for from := range cube.Position(9) {
			for to := range cube.Position(9) {
				if from != to && colorsAt(c, from) == colorsAt(end, to) {
					arrows = append(arrows, arrow{from.Place(), to.Place()})
					corners += len(from.Piece()) - 2
				}
			}
		}
		surplus := corners - (len(arrows) - corners)
		if weight := 1000*len(arrows) + 10*surplus*surplus + corners; weight < least {
			least = weight
			fewest = arrows
		}
	}
	return fewest
}

// arrow draws its head as a triangle, since not every program that prints an SVG knows markers.
func (p *printer) arrow(from, to point) {
	const short, head, barb = 3, 7, 3
	length := math.Hypot(to.x-from.x, to.y-from.y)
	dx, dy := (to.x-from.x)/length, (to.y-from.y)/length
	along := func(distance, aside float64) string {
		return fmt.Sprintf("%.1f %.1f", from.x+dx*distance-dy*aside, from.y+dy*distance+dx*aside)
	}
	neck := length - short - head
	fmt.Fprintf(p, "<path d=\"M%sL%sM%sL%sL%sz\" fill=\"#222\" stroke-width=\"1.3\"/>\n",
		along(short+1, 0), along(neck, 0), along(length-short, 0), along(neck, barb), along(neck, -barb))
}
