package solver

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/cube"
)

// Pattern says which cycles an effect must have among one kind of piece. The zero Pattern allows any.
type Pattern struct {
	fixed  bool
	cycles []cube.Cycle
}

// ParsePattern reads a cycle type such as "3", "2 2" or "1*,1*", in any order, or "none" or "any".
func ParsePattern(text string) (Pattern, error) {
	switch text {
	case "any":
		return Pattern{}, nil
	case "none", "-":
		return Pattern{fixed: true}, nil
	}
	p := Pattern{fixed: true}
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '+' }) {
		digits, twisted := strings.CutSuffix(word, "*")
		length, err := strconv.Atoi(digits)
		if err != nil || length < 1 || length > 9 || length == 1 && !twisted {
			return Pattern{}, errors.New(`want cycles such as 3, "2* 2*" or 1*,1*, or none or any`)
		}
		p.cycles = append(p.cycles, cube.Cycle{Length: length, Twisted: twisted})
	}
	slices.SortFunc(p.cycles, compareCycles)
	return p, nil
}

// Matches reports whether the pattern allows these cycles.
func (p Pattern) Matches(cycles []cube.Cycle) bool {
	return !p.fixed || slices.Equal(p.cycles, slices.SortedFunc(slices.Values(cycles), compareCycles))
}

func compareCycles(a, b cube.Cycle) int { return strings.Compare(a.String(), b.String()) }
