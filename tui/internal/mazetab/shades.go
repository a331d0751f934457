package mazetab

import "github.com/cubemaze/cubemaze/tui/internal/theme"

var (
	wallShade     = theme.Shade{Dark: 243, Light: 243, Basic: 8}
	knownShade    = theme.Shade{Dark: 253, Light: 234, Basic: 7} // a wall that the selected dwarf knows
	unknownShade  = theme.Shade{Dark: 239, Light: 250, Basic: 8} // the others, once it knows any
	startShade    = theme.Shade{Dark: 41, Light: 34, Basic: 2}
	finishShade   = theme.Shade{Dark: 196, Light: 160, Basic: 1}
	shortestShade = theme.Shade{Dark: 29, Light: 114, Basic: 10}
	brightShade   = theme.Shade{Dark: 231, Light: 16, Basic: 7}   // a crowd, the front of a search
	testedShade   = theme.Shade{Dark: 220, Light: 214, Basic: 11} // a square that a script's next line looks at
	letterShade   = theme.Shade{Dark: 16, Light: 231, Basic: 0}

	// A large square of S or F would glare in its own shade.
	startTint  = theme.Shade{Dark: 28, Light: 157, Basic: 2}
	finishTint = theme.Shade{Dark: 88, Light: 217, Basic: 1}

	// chalkShades are for one stroke, and for more.
	chalkShades = []theme.Shade{{Dark: 54, Light: 183, Basic: 5}, {Dark: 236, Light: 253, Basic: 4}}
	// trailShades are the theme's series, dimmed.
	trailShades = []theme.Shade{
		{Dark: 24, Light: 153, Basic: 4}, {Dark: 94, Light: 223, Basic: 9}, {Dark: 54, Light: 183, Basic: 5},
		{Dark: 58, Light: 229, Basic: 3}, {Dark: 23, Light: 158, Basic: 6}, {Dark: 89, Light: 218, Basic: 2},
		{Dark: 22, Light: 151, Basic: 13}, {Dark: 52, Light: 217, Basic: 1},
	}
	// heatShades are for 1, 2, 3 to 4, 5 to 8 and more visits.
	heatShades = []theme.Shade{
		{Dark: 53, Light: 229, Basic: 4}, {Dark: 125, Light: 221, Basic: 5}, {Dark: 167, Light: 214, Basic: 1},
		{Dark: 208, Light: 202, Basic: 9}, {Dark: 227, Light: 124, Basic: 11},
	}
	// distanceShades go from S to as far as F is.
	distanceShades = []theme.Shade{
		{Dark: 53, Light: 225, Basic: 5}, {Dark: 54, Light: 219, Basic: 5}, {Dark: 55, Light: 183, Basic: 5},
		{Dark: 19, Light: 147, Basic: 4}, {Dark: 25, Light: 111, Basic: 4}, {Dark: 31, Light: 117, Basic: 6},
		{Dark: 37, Light: 123, Basic: 6}, {Dark: 73, Light: 159, Basic: 6}, {Dark: 143, Light: 229, Basic: 3},
		{Dark: 179, Light: 222, Basic: 3},
	}
)
