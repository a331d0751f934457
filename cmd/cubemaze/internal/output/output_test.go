package output

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestCSVCellsStayText(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "\t@x": "' @x", "-Inf": "'-Inf", "-1.5": "-1.5", "a=b": "a=b", "": "",
	} {
		if got := csvCell(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestJSONHasNoRawControls(t *testing.T) {
	var out strings.Builder
	err := JSON(&out, [][]string{{"ž<\x1b\x7f\u009b\u202e."}, OrEmpty[string](nil)})
	if want := `[["ž<\u001b\u007f\u009b\u202e."],[]]` + "\n"; out.String() != want || err != nil {
		t.Errorf("got %q and %v, want %q", out.String(), err, want)
	}
}

func TestTable(t *testing.T) {
	var out strings.Builder
	Table(&out, [][]string{{"name", "mean", "note"}, {"立方体", "1.5", "\x1b"}, {"x", "-", ""}})
	if want := "name    mean  note\n立方体   1.5  ␛\nx          -\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestProgressShowsOnlyOnATerminalAndLeavesNothing(t *testing.T) {
	var out strings.Builder
	bar := NewProgress(&out, "Working")
	bar.due = time.Time{}
	bar.Set(1, 2)
	bar.Clear()
	if out.Len() > 0 {
		t.Errorf("a pipe got %q", out.String())
	}
	bar.width = 80
	bar.Set(1, 2)
	bar.Clear()
	if want := "\rWorking " + strings.Repeat("█", 15) + strings.Repeat("░", 15) + "  50%\x1b[K\r\x1b[K"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestAListOutgrowsMemory(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	var list List
	items := slices.Repeat([]string{strings.Repeat("7", 1000)}, 3*maxBuffered/1000)
	for _, item := range items {
		list.Add([]byte(item))
	}
	var got strings.Builder
	err := list.Print(&got)
	if err != nil || list.Err() != nil || got.String() != "["+strings.Join(items, ",")+"]" || len(list.buffer) > maxBuffered+1001 {
		t.Errorf("got %d bytes, %d of them in memory: %v, %v", got.Len(), len(list.buffer), err, list.Err())
	}
	list.Close()
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestWorkOfOnePartShowsItsCount(t *testing.T) {
	var out strings.Builder
	bar := &Progress{out: &out, width: 80, label: "Racing"}
	bar.SetAndCount(0, 1, 4096, "moves")
	if want := "\rRacing  4,096 moves\x1b[K"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
