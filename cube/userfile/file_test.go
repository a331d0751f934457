package userfile

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"pgregory.net/rapid"
)

func tempFile(t testing.TB, content string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "file.txt")
	must(t, os.WriteFile(name, []byte(content), 0o644))
	return name
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, name, want string) {
	t.Helper()
	got, err := os.ReadFile(name)
	if err != nil || string(got) != want {
		t.Errorf("the file holds %q (%v), want %q", got, err, want)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got error %v, want one with %q", err, words)
	}
}

func TestReadAndSaveEveryForm(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":         "ž\na\n",
		"UTF-8 and BOM": "\xef\xbb\xbfž\r\na\r\n",
		"UTF-16LE":      "\xff\xfe\x7e\x01\r\x00\n\x00a\x00\r\x00\n\x00",
		"UTF-16BE":      "\xfe\xff\x01\x7e\x00\n\x00a\x00\n",
		"Windows-1250":  "\x9e\r\na\r\n",
		"CR":            "ž\ra\r",
		"mixed":         "ž\r\na\n",
	} {
		t.Run(name, func(t *testing.T) {
			path := tempFile(t, saved)
			file, err := Read(path, 100)
			if err != nil || file.Text != "ž\na\n" {
				t.Fatalf("read %q, %v", file.Text, err)
			}
			_, err = file.Save(t.Context(), path+".copy", file.Text)
			must(t, err)
			wantContent(t, path+".copy", saved)

			stream, err := Open(path)
			must(t, err)
			defer stream.Close()
			data, err := io.ReadAll(iotest.OneByteReader(stream))
			if text, _ := splitEnds(string(data)); err != nil || text != file.Text || stream.Size() != int64(len(saved)) {
				t.Errorf("streamed %q of %d bytes, %v", data, stream.Size(), err)
			}
		})
	}
}

func TestOpenDecidesLate(t *testing.T) {
	ascii, walls := strings.Repeat("#", 3*bufferSize+5), strings.Repeat("█", bufferSize)
	for saved, want := range map[string]string{
		ascii:          ascii,
		ascii + "\xa0": ascii + "\u00a0",
		ascii + walls:  ascii + walls,
	} {
		stream, err := Open(tempFile(t, saved))
		must(t, err)
		got, err := io.ReadAll(stream)
		if err != nil || string(got) != want {
			t.Errorf("got %d bytes (%v), want %d", len(got), err, len(want))
		}
		must(t, stream.Close())
	}
}

func TestStreamGivesEachLineAsItComes(t *testing.T) {
	reader, writer := io.Pipe()
	defer writer.Close()
	go func() { _, _ = io.WriteString(writer, "R’\n") }()
	text, err := newStream("pipe", reader, 0)
	must(t, err)
	must(t, text.Decode())
	if line, err := bufio.NewReader(text).ReadString('\n'); line != "R’\n" {
		t.Errorf("read %q, %v", line, err)
	}
}

func TestRefusals(t *testing.T) {
	cases := map[string]string{
		t.TempDir():                          "is a folder",
		"absent.rub":                         "absent.rub: ",
		tempFile(t, "ab\x00\x01"):            "binary data, not text",
		tempFile(t, "a\x00b\x00"):            "without a byte order mark",
		tempFile(t, "\xff\xfe\x00\x00a\x00"): "binary data",
	}
	if runtime.GOOS != "windows" {
		cases["/dev/zero"] = "/dev/zero:1:1: this is binary data"
	}
	for path, words := range cases {
		_, err := Read(path, 100)
		wantError(t, err, words)
		_, err = Open(path)
		wantError(t, err, words)
	}
	for saved, words := range map[string]string{
		strings.Repeat("a", 1<<20+1): "limit of 1 MiB",
		"\xef\xbb\xbfa\r\nbc\xff":    "file.txt:2:3: the file is damaged",
		"\xff\xfea\x00\x00\xd8b\x00": "file.txt:1:2: the file is damaged",
		"\xff\xfea\x00b":             "not valid UTF-16",
	} {
		_, err := Read(tempFile(t, saved), 1<<20)
		wantError(t, err, words)
	}
	_, err := Read(tempFile(t, "12345"), 5)
	must(t, err)
}

func FuzzOpenThenSaveIsTheIdentity(f *testing.F) {
	for _, seed := range []string{"", "a\r\r\n\n\rb", "\x81\x83\x88\x90\x98\xff", "\xff\xfe\x3d\xd8\x00\xde"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		e := detect(data)
		decoded, ok := e.validPrefix(data)
		text, ends := splitEnds(decoded)
		if got, _ := e.encode(ends.restore(text, text)); (ok || e == windows1250) && !bytes.Equal(got, data) {
			t.Errorf("%q came back as %q", data, got)
		}
	})
}

func TestEditsReadBackWhateverTheLineEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		old, ends := splitEnds(rapid.StringOf(rapid.RuneFrom([]rune("ab\r\n"))).Draw(t, "saved"))
		edited := rapid.StringOf(rapid.RuneFrom([]rune("ab\n"))).Draw(t, "edited")
		if got, _ := splitEnds(ends.restore(old, edited)); got != edited {
			t.Fatalf("read back %q", got)
		}
	})
}

func TestUntouchedLinesKeepTheirEnds(t *testing.T) {
	old, ends := splitEnds("a\nb\r\nc\r\nd\r")
	if got, want := ends.restore(old, "a\nnew\nb\nc\nd\n"), "a\nnew\r\nb\r\nc\r\nd\r"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSaveRefusesWhatTheEncodingLacks(t *testing.T) {
	path := tempFile(t, "\x9e")
	file, err := Read(path, 10)
	must(t, err)
	_, err = file.Save(t.Context(), path, "ž\na→")
	wantError(t, err, ":2:2: cannot save in the file's encoding: Windows-1250 has no '→'")
	wantContent(t, path, "\x9e")
	_, err = file.AsUTF8().Save(t.Context(), path, "→")
	must(t, err)
	wantContent(t, path, "→")
}

func TestSaveKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix permissions")
	}
	path := tempFile(t, "old")
	must(t, os.Chmod(path, 0o762))
	link, dangling := path+".link", path+".dangling"
	must(t, os.Symlink(filepath.Base(path), link))
	must(t, os.Symlink(path+".new", dangling))
	for _, name := range []string{link, dangling, os.DevNull} {
		_, err := File{}.Save(t.Context(), name, "new")
		must(t, err)
	}
	wantContent(t, path, "new")
	wantContent(t, path+".new", "new")
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o762 {
		t.Errorf("the permissions became %v", info.Mode())
	}
}

func TestFailedWriteLeavesTheOldFileAlone(t *testing.T) {
	path := tempFile(t, "old")
	wantError(t, Write(t.Context(), path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<16))
		return errors.New("no space left")
	}), "file.txt: cannot save: no space left")

	must(t, os.Chmod(path, 0o444))
	for name, words := range map[string]string{
		path:                                  "read-only",
		filepath.Dir(path):                    "is a folder",
		filepath.Join(path+".absent", "file"): "its folder takes no new file",
	} {
		_, err := File{}.Save(t.Context(), name, "new")
		wantError(t, err, words)
	}
	wantContent(t, path, "old")
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestChanged(t *testing.T) {
	path := tempFile(t, "")
	file, err := File{}.Save(t.Context(), path, "one")
	must(t, err)
	for content, want := range map[string]bool{"one": false, "two": true, "three": true} {
		must(t, os.WriteFile(path, []byte(content), 0o644))
		if file.Changed() != want {
			t.Errorf("with %q on disk Changed is %v", content, !want)
		}
	}
	must(t, os.Remove(path))
	if file.Changed() {
		t.Error("a file that is gone counts as changed")
	}
}

func BenchmarkOpen(b *testing.B) {
	path := tempFile(b, strings.Repeat(strings.Repeat("#", 4001)+"\n", 4001))
	buffer := make([]byte, 64<<10)
	for b.Loop() {
		stream, err := Open(path)
		must(b, err)
		for err == nil {
			_, err = stream.Read(buffer)
		}
		must(b, stream.Close())
	}
}

// A program that is told to stop cannot wait for a slow disk, so the cleaning up must not wait either.
func TestCancelledWriteCleansUpWhileItIsStillBusy(t *testing.T) {
	path := tempFile(t, "old")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := Write(ctx, path, func(io.Writer) error {
		cancel()
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) == 1 {
				return nil
			}
		}
		t.Error("the temporary file stays")
		return nil
	})
	if entries, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, context.Canceled) || len(entries) != 1 {
		t.Errorf("got %v, and the files %v", err, entries)
	}
	wantContent(t, path, "old")
}

func TestBinaryDataIsRefusedAtItsPlace(t *testing.T) {
	for _, content := range []string{"a\r\nbž\x00c", "\xef\xbb\xbf\rb\x9e\x00", "\xff\xfe\n\x00b\x00c\x00\x00\x00"} {
		path := tempFile(t, content)
		_, err := Read(path, 1<<10)
		wantError(t, err, path+":2:3: this is binary data")
		_, err = Open(path)
		wantError(t, err, path+":2:3: this is binary data")
	}
}

func TestSaveKeepsAHardLink(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("one", []byte("a longer text"), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Link("one", "other"); err != nil {
		t.Skip(err)
	}
	if _, err := (File{}).Save(t.Context(), "one", "new"); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile("other")
	files, _ := os.ReadDir(".")
	if string(text) != "new" || len(files) != 2 {
		t.Errorf("the other name has %q, among %v", text, files)
	}
}
