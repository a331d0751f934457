package userfile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// takenEndings each belong to one format, so that other programs would fail to open anything else under them.
var takenEndings = strings.Fields(`
	.dat .map .maz .maze .num .rub .txt
	.avif .bmp .eps .gif .heic .ico .jpeg .jpg .png .ps .psd .svg .tif .tiff .webp
	.doc .docx .htm .html .md .ods .odt .pdf .ppt .pptx .rtf .tex .xls .xlsx
	.csv .json .toml .tsv .xml .yaml .yml
	.7z .gz .rar .tar .zip .mov .mp3 .mp4 .webm
	.c .cpp .exe .go .java .js .py .sh`)

// CheckEnding refuses a name whose ending belongs to a format other than the one that will be written.
// The format is named with its article. An ending that no format has, or none, is the user's own business.
func CheckEnding(name, format string, endings ...string) error {
	ending := strings.ToLower(filepath.Ext(name))
	if slices.Contains(takenEndings, ending) && !slices.Contains(endings, ending) {
		return fmt.Errorf("%s: %s is the ending of another format; %s ends in %s", name, ending, format, english.WordSeries(endings, "or"))
	}
	return nil
}
