package review

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

var (
	linkPattern  = regexp.MustCompile(`(?i)(?:alg\.cubing\.net|cubedb\.net|twizzle)[^\s?]*\?[^\r\n"<>]*`)
	escapedSpace = regexp.MustCompile(`[_+]|%20`)
	// moreMoves after a # shows that it stands in a comment or a title that was typed into the link.
	moreMoves = regexp.MustCompile(`(?i)%0A|&(?:amp;)?(?:alg|setup|setup-alg|scramble)=`)
	// threeByThree is the sites' names of the ordinary cube. CubeDB has written both 3 and 3x3.
	threeByThree = regexp.MustCompile(`(?i)^(?:3|3x3|3x3x3|333)$`)
)

// HasLink reports whether a text holds a link of alg.cubing.net, CubeDB or Twizzle that has moves in it.
func HasLink(text string) bool {
	link := findLink(text)
	return strings.Contains(link, "alg=") || strings.Contains(link, "setup=") || strings.Contains(link, "scramble=")
}

// findLink leaves out the sentence or the markup that goes on after a link. A link that was typed with spaces
// between its moves runs to the end of its line.
func findLink(text string) string {
	link := strings.TrimSpace(linkPattern.FindString(text))
	word, rest, _ := strings.Cut(link, " ")
	if escapedSpace.MatchString(word) && !strings.ContainsAny(rest, "=%") && isProse(rest) {
		link = word
	}
	link = strings.TrimRight(link, ".,!")
	if openBrackets(link) < 0 {
		link = strings.TrimSuffix(link, ")")
	}
	return link
}

// A link holds a setup and a solution, and says whether the solution starts at the setup or ends there.
type link struct {
	setup, solution string
	endsAtSetup     bool
}

// unescapeAlg undoes what alg.cubing.net and CubeDB do to moves before they go into a link.
var unescapeAlg = strings.NewReplacer("_", " ", "+", " ", "-", "'", "&#95;", "_", "&#2b;", "+", "&#45;", "-").Replace

func parseLink(text string) (link, error) {
	address, query, _ := strings.Cut(text, "?")
	if i := strings.LastIndexByte(query, '#'); i >= 0 && !moreMoves.MatchString(query[i:]) {
		query = query[:i] // the fragment
	}
	// A link copied from a page's source has &amp; in it, and browsers leave semicolons as they are.
	values, err := url.ParseQuery(strings.NewReplacer("&amp;", "&", ";", "%3B").Replace(query))
	if err != nil {
		return link{}, fmt.Errorf("the link is damaged or cut short: %w", err)
	}
	for _, key := range []string{"puzzle-description", "puzzle", "rank"} { // CubeDB's older links have the size as rank
		if puzzle := values.Get(key); puzzle != "" && !threeByThree.MatchString(puzzle) {
			return link{}, fmt.Errorf("the link is for another puzzle (%s=%.40q), and only a 3x3x3 can be reviewed", key, puzzle)
		}
	}
	if strings.HasPrefix(strings.ToLower(address), "twizzle") {
		either := func(key string) string { return cmp.Or(values.Get(key), values.Get("experimental-"+key)) }
		return link{setup: either("setup-alg"), solution: values.Get("alg"), endsAtSetup: either("setup-anchor") == "end"}, nil
	}
	kind := values.Get("type")
	return link{
		setup:       unescapeAlg(cmp.Or(values.Get("setup"), values.Get("scramble"))),
		solution:    unescapeAlg(values.Get("alg")),
		endsAtSetup: kind == "alg" || kind == "reconstruction-end-with-setup",
	}, nil
}

func readLink(text string) (Reconstruction, error) {
	l, err := parseLink(text)
	switch {
	case err != nil:
		return Reconstruction{}, err
	case strings.TrimSpace(l.solution) == "":
		return Reconstruction{}, errors.New("the link has no solution; in a shell, put it in quotes, or it is cut at its first &")
	case strings.TrimSpace(l.setup) == "" && !l.endsAtSetup:
		return readLinkWithoutSetup(l)
	}
	lines, note := linesWithMoves(l.solution)
	r := Reconstruction{Scheme: cube.Western, Note: note}
	setup, err := r.readRows([]writtenLine{{number: 1, source: l.setup, moves: l.setup}}, "scramble")
	if err != nil {
		return r, err
	}
	r.Start = cube.Solved().Apply(solution.Solution{Rows: setup}.Moves())
	// The sites make every line that spells moves, so none is doubted as a title.
	r.Lines, err = r.readRows(lines, "solution")
	if l.endsAtSetup {
		r.Start = r.Start.Apply(r.Moves().Inverse())
	}
	return r, err
}

// readLinkWithoutSetup reads a link that has the scramble as the first line of its moves.
func readLinkWithoutSetup(l link) (Reconstruction, error) {
	r, err := readText(l.solution)
	if _, inMoves := errors.AsType[*cube.SyntaxError](err); err != nil && !inMoves {
		return r, errors.New("the link has no scramble; in a shell, put it in quotes, or it is cut at its first &")
	}
	r.Note = cmp.Or(r.Note, "the link has no setup, so its first line is taken for the scramble")
	return r, err
}
