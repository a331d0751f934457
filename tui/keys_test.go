package tui

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/tui/internal/frame"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// meanings holds the keys that tabs or modes share, each with a pattern for its actions' names. Any other key
// must have one name wherever it works.
var meanings = map[string]*regexp.Regexp{
	"space":     regexp.MustCompile(`pause|timer|next scramble`),
	"n":         regexp.MustCompile(`^Step (forward|on)`),
	"N":         regexp.MustCompile(`next (move|turn)`),
	"p":         regexp.MustCompile(`^Step back`),
	"enter":     regexp.MustCompile(`to the end|^Open`),
	"esc":       regexp.MustCompile(`^(Stop|Leave|Back)`),
	"+":         regexp.MustCompile(`(?i)faster`),
	"=":         regexp.MustCompile(`(?i)faster`),
	"-":         regexp.MustCompile(`(?i)slower`),
	"ctrl+r":    regexp.MustCompile(`^Restart`),
	"g":         regexp.MustCompile(`^(Shuffle|Generate|Get (an)?other)`),
	"w":         regexp.MustCompile(`^(Solve|Search|Find)`),
	"v":         regexp.MustCompile(`(?i)next (view|overlay)`),
	"o":         regexp.MustCompile(`^Open`),
	"i":         regexp.MustCompile(`^Edit`),
	"ctrl+s":    regexp.MustCompile(`^Save`),
	"I":         regexp.MustCompile(`(?i)(your own|my) cube`),
	"h":         regexp.MustCompile(`hint`),
	"H":         regexp.MustCompile(`^(Hide|Show) the moves`),
	"S":         regexp.MustCompile(`^S': turn|dwarf`), // the Maze tab has no cube to turn
	"t":         regexp.MustCompile(`breakpoint`),
	"x":         regexp.MustCompile(`^x: turn|^Tick`), // the Compare tab has no cube to turn
	"backspace": regexp.MustCompile(`^Take back`),
	"delete":    regexp.MustCompile(`^Remove|delete the time`), // the selected row goes
	"[":         regexp.MustCompile(`^Scroll .* back`),
	"]":         regexp.MustCompile(`^Scroll .* forward`),
}

var (
	// arrowKey matches the keys that move through whatever is in front.
	arrowKey = regexp.MustCompile(`(^|\+)(up|down|left|right|home|end|pgup|pgdown)$`)
	// ending matches the names of actions that end or discard something.
	ending = regexp.MustCompile(`^(Stop|Leave|Back to|Quit|Clear|Reset|Remove|Discard|Drop|Reload)`)
)

// keyRules holds screens to the rules on keys, and remembers what each key has meant in them.
type keyRules struct {
	inTab      map[[2]string]string // the names of actions, by their tab and key
	onHelpLine map[string]string    // the same by key alone, for those that a help line shows
}

func newKeyRules() keyRules {
	return keyRules{inTab: map[[2]string]string{}, onHelpLine: map[string]string{}}
}

// check looks at the actions that apply now.
func (r keyRules) check(t *testing.T, root *frame.Frame) {
	t.Helper()
	const mostRows = 30
	shown := root.Shown()
	owners := map[string]string{}
	rows := 0
	for _, action := range root.Actions() {
		if action.Off {
			continue
		}
		if !action.Rare {
			rows++
		}
		isListed := action.Hint != "" && (action.Ends || slices.Contains(action.Keys, "space"))
		if len(action.Keys) > 0 && ending.MatchString(action.Name) && !isListed {
			t.Fatalf("%q is on %s, which the help line may leave out", action.Name, action.Keys[0])
		}
		for _, key := range action.Keys {
			if owner, taken := owners[key]; taken {
				t.Fatalf("%s is both %q and %q", key, owner, action.Name)
			}
			owners[key] = action.Name
			if !shown.Capturing() && !arrowKey.MatchString(key) { // while text or colours are typed, keys are those
				r.checkMeaning(t, shown.Title(), key, action)
			}
		}
	}
	if rows > mostRows {
		t.Fatalf("the %s tab's menu opens on %d rows", shown.Title(), rows)
	}
}

func (r keyRules) checkMeaning(t *testing.T, title, key string, action tab.Action) {
	t.Helper()
	if meaning := meanings[key]; meaning != nil {
		if !meaning.MatchString(action.Name) {
			t.Fatalf("%s is %q here, and elsewhere %q", key, action.Name, meaning)
		}
		return
	}
	if name, seen := r.inTab[[2]string{title, key}]; seen && name != action.Name {
		t.Fatalf("in the %s tab %s is both %q and %q", title, key, name, action.Name)
	}
	r.inTab[[2]string{title, key}] = action.Name
	if action.Hint == "" {
		return
	}
	if name, seen := r.onHelpLine[key]; seen && name != action.Name {
		t.Fatalf("%s is %q on one help line, and %q on another", key, name, action.Name)
	}
	r.onHelpLine[key] = action.Name
}

func TestKeysKeepTheirRulesInEveryTabAndMode(t *testing.T) {
	rules := newKeyRules()
	for _, opening := range openings {
		t.Run(opening.name, func(t *testing.T) { rules.check(t, opening.play(t).Frame) })
	}
}

func TestTheHelpLineShowsTheWaysIn(t *testing.T) {
	for keys, want := range map[string][]string{
		"1":       {"space play", "n step", "w solve", "I my cube", "g shuffle", "udlrfb turn"},
		"1 n":     {"N next move", "p back", "enter run", "w solve"},
		"1 space": {"space pause", "esc stop"},
		"3":       {"space compare", "x tick", "o add"},
		"4":       {"space play", "n step", "w solve", "I my cube", "g shuffle", "rdb turn"},
	} {
		newScreen(t).Do(keys).Want(want...).Want("? help  q quit")
	}
}

func TestTheMenuFindsWhatPeopleTry(t *testing.T) {
	for words, want := range map[string]string{
		"scramble": "Shuffle", "undo": "Take back a change", "color": "colour scheme", "colour scheme": "Switch the colour scheme",
		"practice": "Go to the Practice tab", "exit": "Quit", "3d": "Next view",
	} {
		newScreen(t).Press("?").WantNo("Manual").Type(words).Want(want)
	}
	newScreen(t).Choose("scramble").Want("Shuffled") // an action comes before the manual
	for _, tabKey := range []string{"1", "2", "3", "4", "5"} {
		for _, word := range []string{"learn", "lesson", "tutorial"} {
			newScreen(t).Press(tabKey).Choose(word).Want("Learn", "dwarf")
		}
	}
}

func TestEveryActionIsNamedAndItsKeysExist(t *testing.T) {
	for _, each := range newScreen(t).Frame.Tabs() {
		for _, action := range each.Actions() {
			if action.Name == "" || action.Group == "" {
				t.Errorf("%s: the action %q on %v lacks a name or a group", each.Title(), action.Name, action.Keys)
			}
			for _, name := range action.Keys {
				if key, ok := tab.Key(name); !ok || key.String() != name {
					t.Errorf("%s: no key is called %q", each.Title(), name)
				}
			}
		}
	}
}

var quotedKey = regexp.MustCompile("`([^`]+)`")

// documentedKeys returns the keys in the first column of the tables of docs/keys.md.
func documentedKeys(t *testing.T) (keys []string) {
	page, err := os.ReadFile("../docs/keys.md")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(page)) {
		if cells := strings.Split(line, "|"); len(cells) > 2 {
			for _, match := range quotedKey.FindAllStringSubmatch(cells[1], -1) {
				keys = append(keys, match[1])
			}
		}
	}
	return keys
}

// The page lists the keys that most tabs share, and leaves each tab's own to its help line and its menu.
func TestKeysPageFollowsTheActionTables(t *testing.T) {
	// usualKey matches the keys that the page leaves to a sentence: those that move, and Shift with a turn.
	usualKey := regexp.MustCompile(`[←↑→↓]$|(home|end|pgup|pgdown)$|^shift\+tab$|^[UDLRFBMESXYZ]$`)
	documented := documentedKeys(t)
	isDocumented := func(key string) bool { return slices.Contains(documented, key) }
	root := newScreen(t).Frame
	bound := map[string]bool{}
	tabsWith := map[string]int{} // for each key that the page lacks, how many tabs have it
	for _, each := range root.Tabs() {
		lacking := map[string]bool{}
		for _, action := range slices.Concat(each.Actions(), root.OwnActions()) {
			keys := action.KeyNames()
			for _, key := range keys {
				bound[key] = true
			}
			if len(keys) > 0 && !usualKey.MatchString(keys[0]) && !slices.ContainsFunc(keys, isDocumented) {
				lacking[keys[0]] = true
			}
		}
		for key := range lacking {
			tabsWith[key]++
		}
	}
	for _, key := range documented {
		if !bound[key] {
			t.Errorf("docs/keys.md: `%s` does nothing", key)
		}
	}
	for key, count := range tabsWith {
		if count > len(root.Tabs())/2 {
			t.Errorf("docs/keys.md lacks `%s`, which %d tabs have", key, count)
		}
	}
}
