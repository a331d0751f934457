package reference

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/docs"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// developerPages are about the program's making, and are no help in using it.
var developerPages = []string{"architecture.md", "changelog.md", "performance.md"}

// manual returns the passages of each page for users. A page starts with its title.
var manual = sync.OnceValue(func() (pages [][]passage) {
	names, _ := fs.Glob(docs.Pages, "*.md") // only a malformed pattern fails
	for _, name := range names {
		if !slices.Contains(developerPages, name) {
			pages = append(pages, readPage(name))
		}
	}
	return pages
})

// readPage parses a page of the manual. One that does not exist is empty.
func readPage(name string) []passage {
	text, _ := docs.Pages.ReadFile(name)
	return parse(string(text))
}

// Topics returns a rare row for each heading of the manual, which opens the page there. A topic is also found by
// the commands, keys and names that its text quotes.
func Topics(host tab.Host) []dialog.Item {
	var items []dialog.Item
	for _, page := range manual() {
		for i, p := range page {
			if p.kind != heading {
				continue
			}
			title := plainCode(page[0].text)
			item := dialog.Item{Text: title, Group: "Manual", Rare: true, Last: true, Words: "help " + quotedWords(sectionAt(page, i))}
			if i > 0 {
				item.Text += " › " + plainCode(p.text)
			}
			item.Run = func() (tea.Cmd, error) {
				host.Show(reader(title, page, i))
				return nil, nil
			}
			items = append(items, item)
		}
	}
	return items
}

// quotedWords returns what stands in back quotes in some passages.
func quotedWords(passages []passage) string {
	var quoted []string
	for _, p := range passages {
		for part, isCode := range codeSpans(p.term + " " + p.text) {
			if isCode {
				quoted = append(quoted, part)
			}
		}
	}
	return strings.Join(quoted, " ")
}
