package dialog

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const (
	pickerRows      = 20
	leadingBuiltIns = 6 // stand before the user's files; more would push those out of sight
)

// Picker lets the user choose one of the built-ins or a file, by browsing from the working folder or by
// typing a path. An error from open is shown in place.
func Picker(title string, builtIns []Item, open func(path string) (tea.Cmd, error)) tab.Dialog {
	p := &picker{builtIns: builtIns, open: open}
	return newMenu(title, "type to filter, or type a path", pickerRows, p.search)
}

type picker struct {
	builtIns []Item
	open     func(string) (tea.Cmd, error)
	folder   string // as typed; its entries are kept while the user filters them
	entries  []Item
}

func (p *picker) search(query string) []Item {
	query = unquoted(query)
	folder, name := filepath.Split(query)
	if p.entries == nil || folder != p.folder {
		p.folder = folder
		p.entries = p.list(folder)
	}
	items := slices.DeleteFunc(slices.Clone(p.entries), func(item Item) bool {
		hidden := item.Text[0] == '.' && item.Text != parent
		return hidden && !strings.HasPrefix(name, ".")
	})
	if folder == "" {
		leading := min(len(p.builtIns), leadingBuiltIns)
		firstFolder := slices.IndexFunc(items, func(item Item) bool { return item.Run == nil })
		if firstFolder < 0 {
			firstFolder = len(items)
		}
		items = slices.Concat(p.builtIns[:leading], items[:firstFolder], p.builtIns[leading:], items[firstFolder:])
	}
	items = filter(items, name)
	if len(items) == 0 {
		return []Item{p.file(query, query)}
	}
	return items
}

// unquoted undoes what a terminal does to the path of a file that is dropped on it.
func unquoted(path string) string {
	path = strings.Trim(path, `"' `)
	if filepath.Separator == '/' {
		path = strings.ReplaceAll(path, `\ `, " ")
	}
	return path
}

const parent = ".." + string(filepath.Separator)

// list returns a folder's files, then its folders. One that cannot be read lists nothing, and opening says why.
func (p *picker) list(folder string) []Item {
	entries, err := os.ReadDir(RealPath(folder) + ".")
	if err != nil {
		return nil
	}
	var files, folders []Item
	for _, entry := range entries {
		path := folder + entry.Name()
		switch info, err := os.Stat(RealPath(path)); {
		case err != nil:
		case info.IsDir():
			folders = append(folders, Item{Text: entry.Name() + string(filepath.Separator), completion: path + string(filepath.Separator)})
		case info.Mode().IsRegular():
			files = append(files, p.file(entry.Name(), path))
		}
	}
	up := filepath.Join(RealPath(folder), "..") + string(filepath.Separator)
	return slices.Concat(files, folders, []Item{{Text: parent, completion: up}})
}

func (p *picker) file(text, typed string) Item {
	path := RealPath(typed)
	return Item{Text: text, completion: typed, Run: func() (tea.Cmd, error) {
		// A pipe or a device could keep the screen waiting for ever.
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s: this is not an ordinary file", path)
		}
		return p.open(path)
	}}
}

// RealPath makes a typed path a real one: a leading ~ is the user's home folder, and "-" is a file of that name.
func RealPath(path string) string {
	if path == userfile.Stdin {
		return "." + string(filepath.Separator) + path
	}
	if len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1]) {
		if home, err := os.UserHomeDir(); err == nil {
			return home + path[1:]
		}
	}
	return path
}
