package script

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestEditorCommand(t *testing.T) {
	folder := t.TempDir()
	spaced := filepath.Join(folder, "my editor.exe")
	file := filepath.Join(folder, "-a; b.rub")
	if err := os.WriteFile(spaced, nil, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	for editor, want := range map[string][]string{
		"vim":                            {"vim", "+7", file},
		"code --wait":                    {"code", "--wait", file},
		`"C:\Program Files\ed.exe" -n`:   {`C:\Program Files\ed.exe`, "-n", file},
		`emacsclient -a '' --eval 'a b'`: {"emacsclient", "-a", "", "--eval", "a b", "+7", file},
		spaced:                           {spaced, file},
	} {
		if command, err := editorCommand(t.Context(), editor, file, 7); err != nil || !slices.Equal(command.Args, want) {
			t.Errorf("%s gives %v, %v; want %q", editor, command, err, want)
		}
	}
	if _, err := editorCommand(t.Context(), " ", file, 1); err == nil {
		t.Error("no editor is named or installed, yet there is a command")
	}
}
