package puppet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// Algorithm is a named sequence that is free from the cube shape.
type Algorithm struct {
	Name  string
	Moves cube.Sequence
	// Purpose says in a few words what it is for.
	Purpose string
}

// Algorithms returns the named algorithms, written for this grip.
func (g Grip) Algorithms() []Algorithm {
	_, hold := shapes.Upright(cube.Solved(), g.Scheme())
	var all []Algorithm
	for _, family := range families {
		variants := strings.Fields(family.moves)
		for i, text := range variants {
			name := family.name
			if len(variants) > 1 {
				name += strconv.Itoa(i)
			}
			moves, _ := cube.Parse(text, nil) // a test parses and plays them all
			all = append(all, Algorithm{Name: name, Moves: hold.Rename(moves), Purpose: family.purpose})
		}
	}
	return all
}

// Family returns the algorithm with a name such as "b0" or "edges-AKQ", or all those of "b" or "edges".
func (g Grip) Family(name string) []Algorithm {
	return slices.DeleteFunc(g.Algorithms(), func(a Algorithm) bool {
		family, _, _ := strings.Cut(strings.TrimRight(a.Name, "012345"), "-")
		return name != a.Name && name != family
	})
}

// families holds the algorithms of the Czech essay "puppet cube", under its
// names and in grip RDB. A family's variants are images of the first under the
// puzzle's symmetries, and are numbered from 0.
var families = []struct{ name, purpose, moves string }{
	{"a", "to the shape Z", "R'D'R2DR B'R'B2RB D'B'D2BD BDB2D'B' RBR2B'R' DRD2R'D'"},
	{"b", "cycles the three edges of one middle layer", `
		R'D'R2DRDRD2R'D' B'R'B2RBRBR2B'R' D'B'D2BDBDB2D'B'
		BDB2D'B'D'B'D2BD RBR2B'R'B'R'B2RB DRD2R'D'R'D'R2DR`},
	{"c", "to the shape ZZ", "RD'B'DBR' BR'D'RDB' DB'R'BRD' B'DRD'R'B R'BDB'D'R D'RBR'B'D"},
	{"d", "swaps two edges between layers and two within one", `
		RD'B'DBR'D2R2D'2R'2D2R2RB'D'BDR' BR'D'RDB'R2B2R'2B'2R2B2BD'R'DRB'
		DB'R'BRD'B2D2B'2D'2B2D2DR'B'RBD' B'DRD'R'BD'2B'2D2B2D'2B'2B'RDR'D'B
		R'BDB'D'RB'2R'2B2R2B'2R'2R'DBD'B'R D'RBR'B'DR'2D'2R2D2R'2D'2D'BRB'R'D`},
	{"e", "swaps two pairs of edges between layers", "RD'B'DBR'D'BRB'R'D BR'D'RDB'R'DBD'B'R DB'R'BRD'B'RDR'D'B"},
	{"f", "to the shape L", "RBRD' BDBR' DRDB' B'R'B'D R'D'R'B D'B'D'R"},
	{"g", "to the shape L", "R2D'B2DB' B2R'D2RD' D2B'R2BR' B'2DR'2D'R R'2BD'2B'D D'2RB'2R'B"},
	{"h", "swaps two hollow corners and cycles the notched ones", `
		R2D'B2DB'DR'B'R' B2R'D2RD'RB'D'B' D2B'R2BR'BD'R'D'
		B'2DR'2D'RD'BRB R'2BD'2B'DB'RDR D'2RB'2R'BR'DBD`},
	{"i", "to the shape Q", "RDBDRDB BRDRBRD DBRBDBR B'D'R'D'B'D'R' R'B'D'B'R'B'D' D'R'B'R'D'R'B'"},
	{"j", "swaps two notched and two hollow corners", "RDBDR'DBR'DR'DR"},
	{"k", "to the shape L", `
		DBRDBR'D2 RDBRDB'R2 BRDBRD'B2
		D'R'B'D'R'BD'2 B'D'R'B'D'RB'2 R'B'D'R'B'DR'2`},
	{"l", "swaps and flips two pairs of edges", "BDB2D'R'B'D'R'2DR"},
	{"m", "flips two edges", "B2R'D'BRBR'B'R'B'RBDBR"},

	{"corners-i2", movesCorners, "B2R'DBDB2D'2R'D'B'D'R'"},
	{"corners-i3", movesCorners, "BR'D'BD'R'BD'R'BD'B"},
	{"corners-2i", movesCorners, "BRB2R'2DBD'RB'2R'"},
	{"corners-23", movesCorners, "BDBR'DR'D'2RB'2"},
	{"corners-2=", movesCorners, "BD2B'R'DR'B2RD'RBD'2B'"},
	{"corners-2#", movesCorners, "BDBR2D2R'2B'D'B'"},
	{"corners-3i", movesCorners, "B2R'DB'D2B2DR'2D'B"},
	{"corners-32", movesCorners, "BDB'RBD'BR'D'B'RB'R"},
	{"corners-3=", movesCorners, "BR'DBR2D'2B'R'DR'"},
	{"corners-3#", movesCorners, "BR'DBR'D'BRD'B"},

	{"edges-CxQx", movesEdges, "B2R'D'BRBR'B'R'B'RBDBR"},
	{"edges-AKQ", movesEdges, "BDB2D'B'D'B'D'2BD"},
	{"edges-AH_CN", movesEdges, "BR'D'RDB'R'DBD'B'R"},
	{"edges-CL_GR", movesEdges, "B2DRD'R'BDR'B'RBD'B"},
	{"edges-AJPxCx", movesEdges, "BR'D'R'D'2RDB'R'D2RD"},
	{"edges-CxKxGON", movesEdges, "BDBDR2D'R'B'R'D'2RB'"},
	{"edges-GxIxENR", movesEdges, "BR'BD2B'R'B'D'B'2DRDRB'"},
	{"edges-AHxCFx", movesEdges, "BR'D'B'R2BDB'D'R'2DR"},
	{"edges-ANxCQx", movesEdges, "BDB2RBR'D'R'2B'R'"},
	{"edges-APxMQx", movesEdges, "BR2DRB'R'B'2D'B'R"},
	{"edges-ARxCHx", movesEdges, "BDRBD'B'R'B'2RDR'D'B"},
	{"edges-ARxCOx", movesEdges, "BDB2D'R'B'D'R'2DR"},
	{"edges-ARxEJx", movesEdges, "BDB2RD'B'D'B'DBD'R'D'"},
	{"edges-CQxGPx", movesEdges, "BR'D'R2B'R'BDB'2R"},
	{"edges-CKxMRx", movesEdges, "B2R'DRBR2B'D'BDR'2D'B"},
	{"edges-CMxGKx", movesEdges, "B2DR'D'B'D2BRB'R'D'2RB'"},
	{"edges-EJxGMx", movesEdges, "BR'DBDB'R'B2D'B'DRDRB'"},
}

const (
	movesCorners = "a shortest way to permute the corners so"
	movesEdges   = "moves a few edges and nothing else"
)

// Effect says in words what moves do to a puzzle in the cube shape.
func (g Grip) Effect(moves cube.Sequence) string {
	after := cube.Solved().Apply(moves)
	if g.ShapeDistance(after) > 0 {
		return "It leaves the cube shape."
	}
	cycles := after.Cycles()
	return fmt.Sprintf("It keeps the cube shape.\nCorners: %s. Edges: %s.",
		cyclesInWords(cycles.Corners, "twisted"), cyclesInWords(cycles.Edges, "flipped"))
}

// cyclesInWords gives "3-cycle, 2 flipped swaps". Like cycles are neighbours in the list.
func cyclesInWords(cycles []cube.Cycle, twisted string) string {
	var parts []string
	for len(cycles) > 0 {
		cycle := cycles[0]
		count := 1
		for count < len(cycles) && cycles[count] == cycle {
			count++
		}
		cycles = cycles[count:]

		if cycle.Length == 1 {
			parts = append(parts, fmt.Sprintf("%d %s in place", count, twisted))
			continue
		}
		words := fmt.Sprintf("%d-cycle", cycle.Length)
		if cycle.Length == 2 {
			words = "swap"
		}
		if cycle.Twisted {
			words = twisted + " " + words
		}
		if count > 1 {
			words = english.Plural(count, words, "")
		}
		parts = append(parts, words)
	}
	return cmp.Or(strings.Join(parts, ", "), "kept")
}
