package load_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/cubemaze/cubemaze/tui/load"
)

func TestLitterTakesNoPartInARace(t *testing.T) {
	class := t.TempDir()
	for _, folder := range []string{"anna", "__MACOSX", "__pycache__", ".git"} {
		if err := os.Mkdir(filepath.Join(class, folder), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if mice, _, err := load.Mice(class, "python3 Main.py"); err != nil || len(mice) != 1 {
		t.Errorf("the mice are %v: %v", mice, err)
	}

	for _, file := range []string{"ben.rub", "ben.rub.bak", "ben.rub~", "#ben.rub#"} {
		if err := os.WriteFile(filepath.Join(class, file), []byte("USE dwarf\nMACRO main\nENDMACRO\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if scripts := load.SortRaceFiles([]string{class}).Scripts; len(scripts) != 1 {
		t.Errorf("the scripts are %v", scripts)
	}
}
