package userfile_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// A file from Czech Windows reads as UTF-8, and is saved in the form that it had.
func ExampleFile_Save() {
	folder, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "cross.txt")
	_ = os.WriteFile(path, []byte(":k\xf8\xed\x9e\r\n"), 0o644)

	file, _ := userfile.Read(path, 1<<20)
	fmt.Print(file.Text)
	_, _ = file.Save(context.Background(), path, file.Text+"!R\n")
	saved, _ := os.ReadFile(path)
	fmt.Printf("%q\n", saved)
	// Output:
	// :kříž
	// ":k\xf8\xed\x9e\r\n!R\r\n"
}
