package editor

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/tui/internal/editor/buffer"
)

// A completion is the names that Tab cycles through. It lasts until the text or the cursor changes.
type completion struct {
	names   []string
	next    int        // the index of the name that Tab inserts next
	version int        // of the text after the last Tab
	end     buffer.Pos // where that left the cursor
}

// Names lists the macros and the goals that a script may name. Either function may be nil.
type Names struct{ Macros, Goals func() []string }

// CompleteFrom gives the editor the names to complete.
func (m *Model) CompleteFrom(names Names) { m.names = names }

// A completionSite is a place in a line where a name is being typed.
type completionSite struct {
	noun  string
	typed string // of the name, before the cursor
	end   int    // of the word that stands there
	names func() []string
}

func (m *Model) completionSite(p buffer.Pos) (completionSite, bool) {
	line := m.text.Line(p.Line)
	if start, end, ok := editing.GoalWord(line, p.Byte); ok {
		return completionSite{"goal", line[start:p.Byte], end, m.names.Goals}, true
	}
	typed, isCall := strings.CutPrefix(strings.TrimLeft(line[:p.Byte], " \t"), "_")
	return completionSite{"macro", typed, wordEnd(line, p.Byte), m.names.Macros}, isCall && !strings.ContainsFunc(typed, unicode.IsSpace)
}

// completeOrIndent completes the name of a call or a goal, and anywhere else indents.
func (m *Model) completeOrIndent() {
	p := m.text.Cursor()
	site, ok := m.completionSite(p)
	if !ok || site.names == nil || !m.text.Selection().Empty() {
		m.indent()
		return
	}
	c := &m.completion
	if c.names == nil || c.version != m.Version() || c.end != p {
		*c = completion{names: withPrefix(site.names(), site.typed)}
	}
	if len(c.names) == 0 {
		m.annotations.notice = "No " + site.noun + "'s name starts like that."
		return
	}
	m.text.Edit(buffer.Typing, buffer.Pos{Line: p.Line, Byte: p.Byte - len(site.typed)}, buffer.Pos{Line: p.Line, Byte: site.end}, c.names[c.next])
	if len(c.names) > 1 {
		coming := slices.Concat(c.names[c.next+1:], c.names[:c.next])
		m.annotations.notice = "Tab offers next: " + strings.Join(coming, " ")
	}
	c.next = (c.next + 1) % len(c.names)
	c.version = m.Version()
	c.end = m.text.Cursor()
}

// withPrefix returns the names that begin with start, in any letter case, without repeats.
func withPrefix(all []string, start string) (names []string) {
	seen := map[string]bool{}
	for _, name := range all {
		if !seen[name] && strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)) {
			names = append(names, name)
			seen[name] = true
		}
	}
	return names
}
