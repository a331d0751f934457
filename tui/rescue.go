package tui

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file saves what the screen would lose when it ends, and tells of it at the next start.

// untoldMarker is an empty file beside rescued text that no later screen has told of yet. The terminal that the path
// was printed on may have been closed.
const untoldMarker = ".untold"

// rescueFolder returns where unsaved text goes, or "" if nothing is kept.
func rescueFolder(storeFolder string) string {
	if storeFolder == "" {
		return ""
	}
	return filepath.Join(storeFolder, "unsaved")
}

// unwrittenTimes returns the times that their file has refused, as work to rescue.
func unwrittenTimes(memory *store.Memory) []*tab.Work {
	attempts := memory.FlushTimes()
	if len(attempts) == 0 {
		return nil
	}
	return []*tab.Work{{Name: times.FileName, Text: func() string { return times.CSV(attempts) }}}
}

// rescue writes unsaved work to new files in a folder or, failing that, in the temporary folder.
// For each its error tells where, or why that failed.
func rescue(folder string, unsaved []*tab.Work) error {
	var reports []error
	for _, work := range unsaved {
		path, err := rescueTo(folder, work)
		if err != nil {
			path, err = rescueTo(os.TempDir(), work)
		}
		if err != nil {
			reports = append(reports, fmt.Errorf("the unsaved text of %s is lost: %w", work.Name, err))
		} else {
			reports = append(reports, fmt.Errorf("the unsaved text of %s is in %s", work.Name, path))
		}
	}
	return errors.Join(reports...)
}

// rescueTo gives each text a folder of its own, since several screens may close at once. It fails if parent is "".
func rescueTo(parent string, work *tab.Work) (path string, err error) {
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return "", err
	}
	folder, err := os.MkdirTemp(parent, time.Now().Format("cubemaze-20060102-150405-"))
	if err != nil {
		return "", err
	}
	path = filepath.Join(folder, filepath.Base(work.Name))
	if _, err := (userfile.File{}).Save(context.Background(), path, work.Text()); err != nil {
		return "", errors.Join(err, os.Remove(folder))
	}
	_ = os.WriteFile(filepath.Join(folder, untoldMarker), nil, 0o600) // the text is safe without it
	return path, nil
}

// rescueNotice returns a sentence on the text that was rescued to a folder since the last call, or "".
func rescueNotice(folder string) string {
	if folder == "" {
		return ""
	}
	markers, _ := fs.Glob(os.DirFS(folder), "cubemaze-*/"+untoldMarker) // it fails only for a malformed pattern
	var places []string
	for _, marker := range markers {
		marker = filepath.Join(folder, marker)
		if os.Remove(marker) == nil { // or else another screen tells of it
			places = append(places, filepath.Dir(marker))
		}
	}
	const notice = "Text that was unsaved when the screen last closed is in "
	switch len(places) {
	case 0:
		return ""
	case 1:
		return notice + places[0]
	default:
		return notice + folder
	}
}
