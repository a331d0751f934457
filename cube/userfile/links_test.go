package userfile_test

import (
	"os"
	"testing"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

func TestSaveKeepsAHardLink(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("one", []byte("a longer text"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Link("one", "other"); err != nil {
		t.Skip(err)
	}
	if _, err := (userfile.File{}).Save(t.Context(), "one", "new"); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile("other")
	files, _ := os.ReadDir(".")
	if string(text) != "new" || len(files) != 2 {
		t.Errorf("the other name has %q, among %v", text, files)
	}
}
