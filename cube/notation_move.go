package cube

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// This file has the notation of one move: its layer and its amount.

// layerNumbers is how the SiGN notation counts layers from a face: 2R is the
// second, 2Rw the first two, and 2-3Rw the second and the third.
var layerNumbers = regexp.MustCompile(`^(?:([1-9])-)?([1-9])[URFDLBurfdlb]`)

// quarterTurn reads a move of a word up to its amount.
func (p *notationParser) quarterTurn(word string) (Move, error) {
	if isDigit(p.peek()) {
		return p.numberedTurn(word)
	}
	layer, ok := p.layer()
	switch {
	case !ok:
		return Move{}, p.notAMove(word)
	case layer <= B && p.peek() == 'v': // the whole cube, as that face turns
		p.at++
		rotation, _ := turnOfDepths(layer.Face(), 0, 2)
		return rotation, nil
	}
	return Move{layer, 1}, nil
}

func (p *notationParser) numberedTurn(word string) (Move, error) {
	start := p.at
	numbers := layerNumbers.FindStringSubmatch(p.text[p.at:])
	if numbers == nil {
		return Move{}, p.notAMove(word)
	}
	p.at += len(numbers[0]) - 1
	layer, _ := p.layer()
	near, far := 0, int(numbers[2][0]-'1')
	switch {
	case numbers[1] != "":
		near = int(numbers[1][0] - '1')
	case layer <= B:
		near = far
	}
	quarter, ok := turnOfDepths(layer.Face(), near, far)
	if !ok {
		return Move{}, p.errorf(start, "%q is not a move of a cube with three layers", p.text[start:p.at])
	}
	return quarter, nil
}

var (
	countFirst = regexp.MustCompile(`^\d+[x×*]? ?[([{]`)
	timerLine  = regexp.MustCompile(`^\d+[.:)]`)
)

func (p *notationParser) notAMove(word string) error {
	err := p.errorf(p.at, "%q is not a move", clip(word))
	switch rest := p.text[p.at:]; {
	case countFirst.MatchString(rest):
		err.Reason += ": a count stands after its group, as in (R U)3"
	case timerLine.MatchString(rest):
		err.Reason += ": leave out a line's number and its time"
	default:
		err.Word = word
	}
	return err
}

func (p *notationParser) layer() (Layer, bool) {
	// The letters stand in the order of the layers, then X, Y and Z again.
	i := strings.IndexByte("URFDLBurfdlbMESxyzXYZ", p.text[p.at])
	if i < 0 {
		return 0, false
	}
	p.at++
	switch layer := Layer(i); {
	case layer >= Layers:
		return layer - Layers + X, true
	case layer <= B && p.peek() == 'w':
		p.at++
		return layer + Uw, true
	default:
		return layer, true
	}
}

// amount reads a number and one of some primes, each optional, in either order.
func (p *notationParser) amount(primes string) (int, error) {
	inverse := p.accept(primes)
	start := p.at
	n := 0
	for ; isDigit(p.peek()); p.at++ {
		n = n*10 + int(p.peek()-'0')
		if n > maxMoves {
			return 0, p.errorf(start, "the amount is over the limit of 1,000,000")
		}
	}
	if p.at == start {
		n = p.raisedAmount()
	}
	inverse = inverse || p.accept(primes)
	if inverse {
		n = -n
	}
	return n, nil
}

// raisedAmount reads the exponent of R² or (R U)³, as books print them. Without one the amount is 1.
func (p *notationParser) raisedAmount() int {
	r := p.peek()
	n := slices.Index([]rune("²³⁴⁵⁶"), r) + 2
	if n > 1 {
		p.at += utf8.RuneLen(r)
	}
	return n
}
