package dialog

import (
	"strings"
	"testing"
)

func TestFilterPutsTheBestMatchFirst(t *testing.T) {
	items := []Item{{Text: "roux", Detail: "not cfop"}, {Text: "my-cfop"}, {Text: "cfop-2look"}, {Text: "CFOP"}, {Text: "cfop"}}
	for query, want := range map[string]string{
		"":         "roux my-cfop cfop-2look CFOP cfop",
		"cfop":     "cfop cfop-2look CFOP my-cfop roux",
		"look fop": "cfop-2look",
		"zz":       "",
	} {
		var got []string
		for _, item := range filter(items, query) {
			got = append(got, item.Text)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q gives %q, want %s", query, got, want)
		}
	}
}
