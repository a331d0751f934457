package course

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"go.yaml.in/yaml/v3"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// This file parses lesson.md: first its Markdown, then its front matter.

// The defaults and limits of the front matter.
const (
	defaultCubes  = 1000
	defaultRounds = 3

	maxCubes  = 100_000
	maxMazes  = 1000
	maxLines  = 100_000
	maxRounds = 100
	maxDepth  = 100
)

var (
	opensFrontMatter  = regexp.MustCompile(`\A\s*---[ \t]*\n`)
	closesFrontMatter = regexp.MustCompile(`(?m)^(---|\.\.\.)[ \t]*$`)
	titleLine         = regexp.MustCompile(`\A\s*#+[ \t\x{a0}]*([^#\s].*?)(?:[ \t]+#*)?(?:\n|\z)`)
	hintLine          = regexp.MustCompile(`(?i)^ {0,3}##+[ \t\x{a0}]*hints?[ \t\x{a0}\d:#]*$`)
)

// parse fills in what lesson.md says, and returns its front matter.
func (l *Lesson) parse(page rublan.Source) (*frontMatter, error) {
	front := &frontMatter{page: page, keys: map[string]*yaml.Node{}, cubes: defaultCubes, generate: Generate{Count: 1}}
	body := page.Text
	if open := opensFrontMatter.FindString(body); open != "" {
		end := closesFrontMatter.FindStringIndex(body[len(open):])
		if end == nil {
			return nil, front.errorAtOffset(len(open)-1, errors.New("the front matter that starts here needs a line --- at its end"))
		}
		// The lines before it stay, blank, so that YAML's line numbers are the file's.
		text := strings.Repeat("\n", strings.Count(open, "\n")) + body[len(open):][:end[0]]
		if err := front.parse(l, text); err != nil {
			return nil, err
		}
		body = body[len(open)+end[1]:]
	}
	title, text := cutTitle(body)
	if title == "" {
		offset := len(page.Text) - len(strings.TrimLeft(body, " \t\n"))
		return nil, front.errorAtOffset(offset, errors.New("a lesson starts with its title, as in # Walk to the end"))
	}
	l.Title = title
	l.Text, l.Hints = cutHints(text)
	return front, nil
}

// cutTitle splits Markdown into the heading that it starts with, if any, and the rest.
func cutTitle(text string) (title, rest string) {
	match := titleLine.FindStringSubmatch(text)
	if match == nil {
		return "", trimLines(text)
	}
	return match[1], trimLines(text[len(match[0]):])
}

// cutHints splits Markdown at each heading Hint. One in a block of code is Rublan's comment.
func cutHints(markdown string) (text string, hints []string) {
	sections := []*strings.Builder{{}}
	inCode := false
	for line := range strings.Lines(markdown) {
		if strings.HasPrefix(strings.TrimSpace(line), "```") {
			inCode = !inCode
		}
		if !inCode && hintLine.MatchString(strings.TrimSuffix(line, "\n")) {
			sections = append(sections, &strings.Builder{})
		} else {
			sections[len(sections)-1].WriteString(line)
		}
	}
	for _, section := range sections[1:] {
		if hint := trimLines(section.String()); hint != "" {
			hints = append(hints, hint)
		}
	}
	return trimLines(sections[0].String()), hints
}

// trimLines drops the blank lines at both ends, and keeps the first line's indent.
func trimLines(text string) string { return strings.TrimLeft(strings.TrimRight(text, " \t\n"), "\n") }

// frontMatter has the settings that only the loading of a lesson needs, and where each key stands.
type frontMatter struct {
	page     rublan.Source
	keys     map[string]*yaml.Node
	cubes    int
	generate Generate
}

// fields has, for each key of a mapping, what reads its value.
type fields map[string]func(value *yaml.Node) error

func (f *frontMatter) parse(l *Lesson, text string) error {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return f.syntaxError(err)
	}
	if len(document.Content) == 0 {
		return nil
	}
	err := f.readMapping(document.Content[0], "lines: 8", fields{
		"lines":    count(&l.MaxLines, maxLines),
		"moves":    number(&l.MaxMoves),
		"allow":    func(value *yaml.Node) error { return readAllow(l, value) },
		"generate": f.readGenerate,
		"from":     goalOf(&l.From),
		"goal":     goalOf(&l.Goal),
		"cubes":    count(&f.cubes, maxCubes),
		"by":       func(value *yaml.Node) error { return readBy(l, value) },
		"rounds":   count(&l.Rounds, maxRounds),
		"depth":    count(&l.Depth, maxDepth),
		"first":    func(value *yaml.Node) error { return f.readFirst(l, value) },
	})
	if err != nil {
		return err
	}
	if l.ByHand && l.Rounds == 0 {
		l.Rounds = cmp.Or(len(l.First), defaultRounds)
	}
	return f.checkTogether(l)
}

func (f *frontMatter) readGenerate(mapping *yaml.Node) error {
	g := &f.generate
	return f.readMapping(mapping, "{size: 21x21, count: 20}", fields{
		"algorithm": word(&g.Algorithm),
		"size":      word(&g.Size),
		"count":     count(&g.Count, maxMazes),
		"braid":     number(&g.Braid),
	})
}

func (f *frontMatter) readMapping(mapping *yaml.Node, example string, known fields) error {
	if mapping.Kind != yaml.MappingNode {
		return f.errorAtNode(mapping, fmt.Errorf("want keys and values, with a space after each colon, as in %s", example))
	}
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, value := pair[0], pair[1]
		name := strings.ToLower(key.Value)
		read, ok := known[name]
		switch {
		case !ok:
			return f.errorAtNode(key, fmt.Errorf("%q is not a key; there are %s", key.Value, english.WordSeries(slices.Sorted(maps.Keys(known)), "and")))
		case f.has(name):
			return f.errorAtNode(key, fmt.Errorf("%s stands twice; the first is in line %d", name, f.keys[name].Line))
		}
		f.keys[name] = key
		if err := read(value); err != nil {
			if _, placed := errors.AsType[*userfile.TextError](err); placed {
				return err
			}
			return f.errorAtNode(value, fmt.Errorf("%s: %w", name, err))
		}
	}
	return nil
}

// checkTogether refuses a key that would do nothing beside the others.
func (f *frontMatter) checkTogether(l *Lesson) error {
	rules := []struct {
		keys   []string
		fits   bool
		reason string
	}{
		{[]string{"from", "cubes", "by"}, !l.InMaze(), "needs a goal beside it, as in goal: cross"},
		{[]string{"generate"}, l.InMaze(), "makes mazes, and a lesson with a goal is for the cube"},
		{[]string{"rounds", "depth", "first"}, l.ByHand, "needs by: hand beside it"},
		{[]string{"rounds"}, l.Rounds >= len(l.First), "counts the rounds of first too, so it cannot be fewer"},
		{[]string{"lines", "moves", "cubes", "allow"}, !l.ByHand, "is for a script, and this lesson is done by hand"},
	}
	for _, rule := range rules {
		if i := slices.IndexFunc(rule.keys, f.has); i >= 0 && !rule.fits {
			return f.errorAt(rule.keys[i], errors.New(rule.keys[i]+" "+rule.reason))
		}
	}
	return nil
}

func count(to *int, most int) func(*yaml.Node) error {
	return func(value *yaml.Node) (err error) {
		if *to, err = strconv.Atoi(value.Value); err != nil || *to < 1 || *to > most {
			return fmt.Errorf("want a whole number from 1 to %s", humanize.Comma(int64(most)))
		}
		return nil
	}
}

func number(to *float64) func(*yaml.Node) error {
	return func(value *yaml.Node) (err error) {
		if *to, err = strconv.ParseFloat(value.Value, 64); err == nil && *to >= 0 {
			return nil
		}
		return errors.New("want a number, with a point before any decimals")
	}
}

func word(to *string) func(*yaml.Node) error {
	return func(value *yaml.Node) error {
		if value.Kind != yaml.ScalarNode || value.Value == "" {
			return errors.New("want plain text, without brackets round it")
		}
		*to = value.Value
		return nil
	}
}

func goalOf(to **goal.Goal) func(*yaml.Node) error {
	return func(value *yaml.Node) (err error) {
		var text string
		if err := word(&text)(value); err != nil {
			return err
		}
		*to, err = goal.Parse(text, nil)
		if bad, ok := errors.AsType[*cube.SyntaxError](err); ok {
			return errors.New(bad.Reason)
		}
		return err
	}
}

func readBy(l *Lesson, value *yaml.Node) error {
	l.ByHand = strings.EqualFold(value.Value, "hand")
	if !l.ByHand {
		return errors.New("want hand; a lesson for a script leaves this key out")
	}
	return nil
}

// readFirst takes a list. Each item is moves, or moves and after a colon their text.
func (f *frontMatter) readFirst(l *Lesson, list *yaml.Node) error {
	const want = "want a list of moves, as in [R, U F2]; each may have a colon and a sentence after it"
	if list.Kind != yaml.SequenceNode || len(list.Content) > maxRounds {
		return fmt.Errorf("%s, and there are at most %d", want, maxRounds)
	}
	for _, item := range list.Content {
		var round SetRound
		if item.Kind == yaml.MappingNode && len(item.Content) == 2 {
			if err := word(&round.Text)(item.Content[1]); err != nil {
				return f.errorAtNode(item.Content[1], fmt.Errorf("first: %w", err))
			}
			item = item.Content[0]
		}
		moves, err := cube.Parse(item.Value, nil)
		if bad, ok := errors.AsType[*cube.SyntaxError](err); ok {
			return f.errorAtNode(item, errors.New("first: "+bad.Reason))
		}
		if len(moves) == 0 || len(moves) > maxDepth {
			return f.errorAtNode(item, fmt.Errorf("first: %s, and a round has 1 to %d", want, maxDepth))
		}
		round.Moves = moves
		l.First = append(l.First, round)
	}
	return nil
}

// readAllow takes a list, or a single name.
func readAllow(l *Lesson, value *yaml.Node) error {
	items := []*yaml.Node{value}
	if value.Kind == yaml.SequenceNode {
		items = value.Content
	}
	for _, item := range items {
		name := item.Value
		if strings.EqualFold(name, solveWord) {
			name = solveWord
		} else if _, found := methods.Find(name); !found {
			return fmt.Errorf("%q is neither SOLVE nor a built-in script; want a list such as [SOLVE, cfop]", name)
		}
		l.Allow = append(l.Allow, name)
	}
	return nil
}

func (f *frontMatter) has(key string) bool { return f.keys[key] != nil }

// errorAt puts an error, unless it is nil, at a key that the front matter has.
func (f *frontMatter) errorAt(key string, cause error) error {
	if cause == nil {
		return nil
	}
	return f.errorAtNode(f.keys[key], cause)
}

func (f *frontMatter) errorAtOffset(offset int, cause error) error {
	return userfile.ErrorAt(f.page.Name, f.page.Text, offset, cause)
}

func (f *frontMatter) errorAtNode(node *yaml.Node, cause error) error {
	lines := strings.Split(f.page.Text, "\n")
	line := min(node.Line, len(lines))
	return &userfile.TextError{Name: f.page.Name, Line: line, Column: node.Column, Source: lines[line-1], Cause: cause}
}

// yamlError matches the library's message, which is all that it tells of the place.
var yamlError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

func (f *frontMatter) syntaxError(err error) error {
	match := yamlError.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(match[1])
	return f.errorAtNode(&yaml.Node{Line: max(line, 1), Column: 1}, errors.New("the front matter is not valid YAML: "+match[2]))
}
