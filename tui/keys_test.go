package tui

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/tui/internal/frame"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// meanings holds the keys that mean one thing in every tab, each with a pattern for its actions' names.
// Only a tab that captures the keys, as an editor does, may use them otherwise.
var meanings = map[string]*regexp.Regexp{
	"space":  regexp.MustCompile(`pause|timer|next scramble`),
	"n":      regexp.MustCompile(`^(Step forward|Next (move|scramble))`),
	"p":      regexp.MustCompile(`^(Step back|Previous move)`),
	"enter":  regexp.MustCompile(`to the end|^Start|in the \w+ tab$`),
	"+":      regexp.MustCompile(`(?i)faster`),
	"=":      regexp.MustCompile(`(?i)faster`),
	"-":      regexp.MustCompile(`(?i)slower`),
	"ctrl+r": regexp.MustCompile(`^Restart`),
	"o":      regexp.MustCompile(`^(Open|Add) a file`),
	"i":      regexp.MustCompile(`^Edit`),
	"ctrl+s": regexp.MustCompile(`^Save`),
	"c":      regexp.MustCompile(`^Copy`),
	"esc":    regexp.MustCompile(`^(Stop|Leave|Back)`),
}

// checkKeys holds the actions that apply now to the rules: a key is one action's, so the menu never
// lists a key that does something else, and the shared keys keep their meaning.
func checkKeys(t *testing.T, root *frame.Frame) {
	t.Helper()
	capturing := !slices.ContainsFunc(root.OwnActions(), func(a tab.Action) bool { return slices.Contains(a.Keys, "q") })
	owners := map[string]string{}
	for _, action := range root.Actions() {
		if action.Off {
			continue
		}
		for _, key := range action.Keys {
			if owner, taken := owners[key]; taken {
				t.Fatalf("%s is both %q and %q", key, owner, action.Name)
			}
			owners[key] = action.Name
			if meaning := meanings[key]; meaning != nil && !capturing && !meaning.MatchString(action.Name) {
				t.Fatalf("%s is %q here, and elsewhere %q", key, action.Name, meaning)
			}
		}
	}
}

func TestKeysHaveOneMeaning(t *testing.T) {
	for _, opening := range openings {
		t.Run(opening.name, func(t *testing.T) { checkKeys(t, opening.play(t).Frame) })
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

var (
	quotedKey = regexp.MustCompile("`([^`]+)`")
	// usualKey matches the keys that the page leaves to a sentence: those that move and delete, and Shift with a turn.
	usualKey = regexp.MustCompile(`[←↑→↓]$|(home|end|pgup|pgdown|delete)$|^ctrl\+w$|^[UDLRFBMESXYZ]$`)
)

// keysByHeading returns the keys in the first column of the tables in each section of docs/keys.md.
func keysByHeading(t *testing.T) map[string][]string {
	page, err := os.ReadFile("../docs/keys.md")
	if err != nil {
		t.Fatal(err)
	}
	keys := map[string][]string{}
	heading := ""
	for line := range strings.Lines(string(page)) {
		if title, ok := strings.CutPrefix(line, "## "); ok {
			heading = strings.TrimSpace(title)
		} else if cells := strings.Split(line, "|"); len(cells) > 2 {
			for _, match := range quotedKey.FindAllStringSubmatch(cells[1], -1) {
				keys[heading] = append(keys[heading], match[1])
			}
		}
	}
	return keys
}

// documentedModes has, for a tab, the keys that enter each mode whose own keys the page lists too.
var documentedModes = map[string][]string{tab.Maze: {"2 i"}}

func modeActions(t *testing.T, title string) (actions []tab.Action) {
	for _, keys := range documentedModes[title] {
		actions = append(actions, newScreen(t).Press(strings.Fields(keys)...).Frame.Actions()...)
	}
	return actions
}

func TestKeysPageFollowsTheActionTables(t *testing.T) {
	const everywhere = "Everywhere"
	page := keysByHeading(t)
	root := newScreen(t).Frame
	for heading, listed := range page {
		var bound []string
		for _, each := range root.Tabs() {
			if heading != everywhere && !strings.Contains(heading, each.Title()) {
				continue
			}
			for _, action := range slices.Concat(each.Actions(), modeActions(t, each.Title()), root.OwnActions()) {
				keys := action.KeyNames()
				bound = append(bound, keys...)
				if heading != everywhere && len(keys) > 0 && !usualKey.MatchString(keys[0]) && !slices.Contains(slices.Concat(listed, page[everywhere]), keys[0]) {
					t.Errorf("docs/keys.md, %s: `%s` (%s) is missing", heading, keys[0], action.Name)
				}
			}
		}
		for _, key := range listed {
			if !slices.Contains(bound, key) {
				t.Errorf("docs/keys.md, %s: `%s` does nothing", heading, key)
			}
		}
	}
	for _, each := range root.Tabs() {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(page)), func(heading string) bool { return strings.Contains(heading, each.Title()) }) {
			t.Errorf("docs/keys.md has no section for the %s tab", each.Title())
		}
	}
}
