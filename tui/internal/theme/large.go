package theme

import (
	"slices"
	"strings"
)

// font is a bitmap font of five rows, with # for a dot.
var font = map[rune]string{
	'U': "#..# #..# #..# #..# .##.", 'D': "###. #..# #..# #..# ###.", 'L': "#... #... #... #... ####",
	'R': "###. #..# ###. #.#. #..#", 'F': "#### #... ###. #... #...", 'B': "###. #..# ###. #..# ###.",
	'M': "#...# ##.## #.#.# #...# #...#", 'E': "#### #... ###. #... ####", 'S': ".### #... .##. ...# ###.",
	'x': ".... #..# .##. .##. #..#", 'y': "#..# #..# .### ...# ###.", 'z': ".... #### ..#. .#.. ####", 'w': "..... ..... #...# #.#.# .#.#.",
	'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "##. ..# .#. #.. ###", '3': "##. ..# .#. ..# ##.",
	'4': "#.# #.# ### ..# ..#", '5': "### #.. ##. ..# ##.", '6': ".## #.. ### #.# ###", '7': "### ..# .#. .#. .#.",
	'8': "### #.# ### #.# ###", '9': "### #.# ### ..# ##.", '.': ". . . . #", ':': ". # . # .", '\'': "# # . . .",
}

// Large writes a move or a time three lines high, in half blocks. Any other text stays as it is.
func Large(text string) string {
	lines := make([]string, 3)
	for i, letter := range text {
		dots := strings.Fields(font[letter])
		if len(dots) == 0 {
			return text
		}
		dots = slices.Insert(dots, 0, strings.Repeat(".", len(dots[0]))) // sets it off from the line above
		for y := range lines {
			if i > 0 {
				lines[y] += " "
			}
			for x := range dots[0] {
				lines[y] += halfBlocks[[2]byte{dots[2*y][x], dots[2*y+1][x]}]
			}
		}
	}
	return strings.Join(lines, "\n")
}

// halfBlocks has the character for an upper and a lower dot.
var halfBlocks = map[[2]byte]string{{'.', '.'}: " ", {'#', '.'}: "▀", {'.', '#'}: "▄", {'#', '#'}: "█"}

// Huge is [Large] at twice the size, six lines high.
func Huge(text string) string {
	large := Large(text)
	if large == text {
		return text
	}
	upper := strings.NewReplacer("█", "██", "▀", "██", "▄", "  ", " ", "  ")
	lower := strings.NewReplacer("█", "██", "▀", "  ", "▄", "██", " ", "  ")
	var lines []string
	for line := range strings.SplitSeq(large, "\n") {
		lines = append(lines, upper.Replace(line), lower.Replace(line))
	}
	return strings.Join(lines, "\n")
}
