package guide

import "strings"

// letters are pictures of five rows, with # for a dot.
var letters = map[rune]string{
	'U': "#..# #..# #..# #..# .##.", 'D': "###. #..# #..# #..# ###.", 'L': "#... #... #... #... ####",
	'R': "###. #..# ###. #.#. #..#", 'F': "#### #... ###. #... #...", 'B': "###. #..# ###. #..# ###.",
	'M': "#...# ##.## #.#.# #...# #...#", 'E': "#### #... ###. #... ####", 'S': ".### #... .##. ...# ###.",
	'x': ".... #..# .##. .##. #..#", 'y': "#..# #..# .### ...# ###.", 'z': ".... #### ..#. .#.. ####", 'w': "..... ..... #...# #.#.# .#.#.",
	'2': "##. ..# .#. #.. ###", '\'': "# # . . .",
}

// large writes a move three lines high, in half blocks.
func large(move string) string {
	lines := make([]string, 3)
	for i, letter := range move {
		dots := strings.Fields(letters[letter])
		if len(dots) == 0 {
			return move
		}
		dots = append(dots, strings.Repeat(".", len(dots[0])))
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

var halfBlocks = map[[2]byte]string{{'.', '.'}: " ", {'#', '.'}: "▀", {'.', '#'}: "▄", {'#', '#'}: "█"}
