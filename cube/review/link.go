package review

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
)

var (
	linkPattern  = regexp.MustCompile(`(?i)(?:alg\.cubing\.net|cubedb\.net|twizzle)[^\s?]*\?[^\r\n"<>]*`)
	escapedSpace = regexp.MustCompile(`[_+]|%20`)
)

// HasLink reports whether a text holds a link of alg.cubing.net, CubeDB or Twizzle that has moves in it.
func HasLink(text string) bool {
	link := findLink(text)
	return strings.Contains(link, "alg=") || strings.Contains(link, "setup=") || strings.Contains(link, "scramble=")
}

// findLink leaves out the sentence or the Markdown that goes on after a link. One that was typed with spaces
// between its moves runs to the end of its line.
func findLink(text string) string {
	link := strings.TrimSpace(linkPattern.FindString(text))
	if word, rest, _ := strings.Cut(link, " "); escapedSpace.MatchString(word) && !strings.ContainsAny(rest, "=%") && isProse(rest) {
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
	// A link copied from a page's source has &amp; in it, and browsers leave semicolons as they are.
	values, err := url.ParseQuery(strings.NewReplacer("&amp;", "&", ";", "%3B").Replace(query))
	if err != nil {
		return link{}, fmt.Errorf("the link is damaged or cut short: %w", err)
	}
	if puzzle := cmp.Or(values.Get("puzzle-description"), values.Get("puzzle"), "3x3x3"); puzzle != "3x3x3" && puzzle != "3x3" {
		return link{}, fmt.Errorf("the link is for the puzzle %q, and only a 3x3x3 can be reviewed", puzzle)
	}
	if !strings.HasPrefix(strings.ToLower(address), "twizzle") {
		endsAtSetup := slices.Contains([]string{"alg", "reconstruction-end-with-setup"}, values.Get("type"))
		return link{unescapeAlg(cmp.Or(values.Get("setup"), values.Get("scramble"))), unescapeAlg(values.Get("alg")), endsAtSetup}, nil
	}
	either := func(key string) string { return cmp.Or(values.Get(key), values.Get("experimental-"+key)) }
	return link{either("setup-alg"), values.Get("alg"), either("setup-anchor") == "end"}, nil
}

func readLink(text string) (r Reconstruction, err error) {
	l, err := parseLink(text)
	switch {
	case err != nil:
		return r, err
	case strings.TrimSpace(l.solution) == "":
		return r, errors.New("the link has no solution; in a shell, put it in quotes, or it is cut at its first &")
	case strings.TrimSpace(l.setup) == "" && !l.endsAtSetup:
		return readLinkWithoutSetup(l)
	}
	setup, err := r.readMoves(writtenLine{number: 1, source: l.setup, moves: l.setup})
	if err != nil {
		return r, err
	}
	lines, note := linesWithMoves(l.solution)
	r.Note = cmp.Or(r.Note, note)
	r.Lines, err = r.readRows(lines, "solution")
	if err != nil {
		return r, err
	}
	if l.endsAtSetup {
		setup = append(setup, r.moves().Inverse()...)
	}
	r.Start = cube.Solved().Apply(setup)
	return r, nil
}

// readLinkWithoutSetup reads a link that has the scramble as the first line of its moves.
func readLinkWithoutSetup(l link) (Reconstruction, error) {
	r, err := readWritten(l.solution)
	if _, inMoves := errors.AsType[*cube.SyntaxError](err); err != nil && !inMoves {
		return r, errors.New("the link has no scramble; in a shell, put it in quotes, or it is cut at its first &")
	}
	r.Note = cmp.Or(r.Note, "the link has no setup, so its first line is taken for the scramble")
	return r, err
}
