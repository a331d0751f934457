package render

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cubemaze/cubemaze/rublan/compare"
)

// Histogram draws counts as columns over an axis, the tallest filling the height.
type Histogram struct {
	Axis   Axis
	Height int // in rows
	// Color is that of the columns, and Grid that of the dotted lines at the axis's labels. Nil is the
	// terminal's own.
	Color, Grid color.Color
	// Stacked is for one of several charts above each other. It gets a line below, which leads the eye
	// from its label, and a little room above.
	Stacked bool
}

var risingBlocks = []rune(" ▁▂▃▄▅▆▇█")

// Draw returns the chart without its axis. The rarest value still shows.
func (h Histogram) Draw(bins compare.Histogram) string {
	c := newCanvas(max(h.Axis.Width, 0), max(h.Height, 0), nil)
	tallest := 8 * h.Height // eighths of a row
	if h.Stacked {
		tallest -= 2
		c.write(0, h.Height-1, strings.Repeat("_", c.columns), ink{fore: h.Grid})
	}
	for _, t := range h.Axis.ticks() {
		for row := range h.Height {
			c.write(t.column, row, "┊", ink{fore: h.Grid})
		}
	}
	densities, peak := h.densities(bins)
	for column, density := range densities {
		eighths := share(density, peak, tallest)
		for row := h.Height - 1; eighths > 0; row-- {
			c.write(column, row, string(risingBlocks[min(eighths, 8)]), ink{fore: h.Color})
			eighths -= 8
		}
	}
	return c.String()
}

// densities spreads each count evenly over the cells that its value covers. Sorting values into whole
// cells would draw a comb wherever some cells get one value more than their neighbours.
func (h Histogram) densities(bins compare.Histogram) (cells []float64, peak float64) {
	const sliver = 1e-9 // an overlap this small is a rounding error
	cells = make([]float64, max(h.Axis.Width, 0))
	for _, bin := range bins {
		if bin.Moves < h.Axis.Min || bin.Moves > h.Axis.Max {
			continue
		}
		from := h.Axis.place(float64(bin.Moves) - 0.5)
		to := h.Axis.place(float64(bin.Moves) + 0.5)
		for cell := int(from); cell < len(cells) && float64(cell) < to; cell++ {
			if overlap := min(to, float64(cell+1)) - max(from, float64(cell)); overlap > sliver {
				cells[cell] += float64(bin.Cubes) * overlap / (to - from)
				peak = max(peak, cells[cell])
			}
		}
	}
	return cells, peak
}

// share returns how many of the steps a part of a whole takes: at least one unless it is nothing.
func share(part, whole float64, steps int) int {
	if part <= 0 || whole <= 0 || steps <= 0 {
		return 0
	}
	return max(1, int(math.Round(min(part/whole, 1)*float64(steps))))
}

// Bar draws a value as a row of blocks, which are low enough that bars in adjacent rows stay apart.
type Bar struct {
	Max   float64     // the value that fills it
	Width int         // in cells
	Color color.Color // nil is the terminal's own
}

// Draw returns the bar, padded to its width.
func (b Bar) Draw(value float64) string {
	c := newCanvas(max(b.Width, 0), 1, nil)
	c.write(0, 0, strings.Repeat("▆", share(value, b.Max, b.Width)), ink{fore: b.Color})
	return c.String()
}

// Axis lays the whole numbers from Min to Max along a row of cells. Charts that share one can be
// compared by eye.
type Axis struct {
	Min, Max int // neither is negative
	Width    int // in cells
	// Log gives equal ratios equal room, so that 20 and 400 both show their detail.
	Log bool
}

// AxisFor returns an axis that holds the histograms. Its ends are round, so that it seldom moves while
// they fill, and it is logarithmic if an even one would squeeze the quickest methods into a few cells.
func AxisFor(width int, histograms ...compare.Histogram) Axis {
	const logRatio = 6
	low := math.MaxInt
	high := 0
	for _, h := range histograms {
		if len(h) > 0 {
			low = min(low, h.Min())
			high = max(high, h.Max())
		}
	}
	low = min(low, high)
	axis := Axis{Width: width, Log: len(histograms) > 1 && high > logRatio*low}
	lowStep := roundingStep(high - low)
	highStep := roundingStep(high - low)
	if axis.Log {
		lowStep = roundingStep(low)
	}
	axis.Min = max(0, low-1) / lowStep * lowStep
	axis.Max = (high/highStep + 1) * highStep
	return axis
}

// roundingStep returns the largest of 1, 5, 10, 50, 100 and so on that is at most a fifth of n, or else 1.
func roundingStep(n int) int {
	step := 1
	for i := 0; ; i++ {
		next := step * [...]int{5, 2}[i%2]
		if 5*next > n {
			return step
		}
		step = next
	}
}

// scale maps a value to a measure that is even along the axis.
func (a Axis) scale(value float64) float64 {
	if a.Log {
		return math.Log1p(value)
	}
	return value
}

// place returns how many cells from the left a value lies. A whole number reaches half a unit each way.
func (a Axis) place(value float64) float64 {
	low := a.scale(float64(a.Min) - 0.5)
	high := a.scale(float64(max(a.Min, a.Max)) + 0.5)
	return (a.scale(value) - low) / (high - low) * float64(a.Width)
}

// tick is a round number on an axis.
type tick struct {
	label         string
	column, start int // of the number's place, and of its label
}

// tooCloseTo reports whether two labels would stand too close to be read.
func (t tick) tooCloseTo(other tick) bool {
	const gap = 3
	return t.start < other.start+len(other.label)+gap && other.start < t.start+len(t.label)+gap
}

// ticks returns the round numbers whose labels have room.
func (a Axis) ticks() []tick {
	values := a.evenSteps()
	if a.Log {
		values = a.roundRatios()
	}
	var ticks []tick
	for _, value := range values {
		t := tick{label: strconv.Itoa(value), column: int(a.place(float64(value)))}
		t.start = t.column - len(t.label)/2
		inside := value >= a.Min && value <= a.Max && t.start >= 0 && t.start+len(t.label) <= a.Width
		if inside && !slices.ContainsFunc(ticks, t.tooCloseTo) {
			ticks = append(ticks, t)
		}
	}
	return ticks
}

// evenSteps returns the multiples of the least round step that leaves room for a label.
func (a Axis) evenSteps() (values []int) {
	const labelRoom = 7 // cells
	for power := 1; power <= max(a.Max, 1); power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if step*a.Width >= labelRoom*(a.Max-a.Min+1) {
				for value := a.Min / step * step; value <= a.Max; value += step {
					values = append(values, value)
				}
				return values
			}
		}
	}
	return nil
}

// roundRatios returns the numbers for a logarithmic axis, the roundest first.
func (a Axis) roundRatios() (values []int) {
	for _, factor := range []int{1, 2, 5, 3} {
		for value := factor; value <= a.Max; value *= 10 {
			values = append(values, value)
		}
	}
	return values
}

// Draw returns the axis's labels as one row, in a colour or, with nil, in the terminal's own.
func (a Axis) Draw(in color.Color) string {
	c := newCanvas(max(a.Width, 0), 1, nil)
	for _, t := range a.ticks() {
		c.write(t.start, 0, t.label, ink{fore: in})
	}
	return c.String()
}
