package tui

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// untold is an empty file beside rescued text that no later screen has pointed to yet. The terminal that
// the path was printed on may have been closed.
const untold = ".untold"

// rescueFolders returns where unsaved text may go, the best first. Earlier versions put it in the cache folder.
func rescueFolders(kept string) (folders []string) {
	if kept != "" {
		folders = append(folders, filepath.Join(kept, "unsaved"))
	}
	if cache, err := os.UserCacheDir(); err == nil {
		folders = append(folders, filepath.Join(cache, "cubemaze", "unsaved"))
	}
	return folders
}

// rescue writes unsaved work to new files. For each its error tells where, or why that failed.
func rescue(folders []string, unsaved []*tab.Work) error {
	var reports []error
	for _, work := range unsaved {
		var report error
		for _, folder := range append(slices.Clip(folders), os.TempDir()) {
			path, err := rescueTo(folder, work)
			if err == nil {
				report = fmt.Errorf("the unsaved text of %s is in %s", work.Name, path)
				break
			}
			report = fmt.Errorf("the unsaved text of %s is lost: %w", work.Name, err)
		}
		reports = append(reports, report)
	}
	return errors.Join(reports...)
}

// rescueTo gives each text a folder of its own, since several screens may close at once.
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
	_ = os.WriteFile(filepath.Join(folder, untold), nil, 0o600) // the text is safe without it
	return path, nil
}

// rescueNews returns a sentence on the text that was rescued since the last call, or "".
func rescueNews(folders []string) string {
	var places []string
	for _, parent := range folders {
		marks, _ := fs.Glob(os.DirFS(parent), "cubemaze-*/"+untold) // the pattern is sound
		var found []string
		for _, mark := range marks {
			mark = filepath.Join(parent, mark)
			if err := os.Remove(mark); err == nil { // or else another screen tells of it
				found = append(found, filepath.Dir(mark))
			}
		}
		if len(found) > 1 {
			found = []string{parent}
		}
		places = append(places, found...)
	}
	if places == nil {
		return ""
	}
	return "Text that was unsaved when the screen last closed is in " + strings.Join(places, " and ")
}
