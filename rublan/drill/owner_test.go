package drill_test

import (
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/drill"
)

func TestTimesBelongToTheScriptThatDefinesTheStage(t *testing.T) {
	// The owners are those of each stage, and then of the whole solve.
	for script, want := range map[string]string{
		"USE cfop":       "cfop cfop cfop cfop cfop",
		"USE cfop-white": "cfop cfop cfop cfop cfop",
		"USE cfop-2look": "cfop cfop cfop-2look cfop-2look cfop-2look cfop-2look cfop-2look",
		"USE roux":       "roux roux roux roux roux roux roux",
		"USE beginner":   strings.TrimSpace(strings.Repeat("beginner ", 8)),
		"USE cfop\nMACRO pll.T\n!R U R' U' R' F R2 U' R' U' R U R' F'\nENDMACRO": "cfop cfop cfop cfop cfop",
		"USE cfop\nMACRO pll\n!R\nENDMACRO":                                      "cfop cfop cfop test.rub test.rub",
		"USE cfop\nMACRO main\n_cross\n_f2l\nENDMACRO":                           "cfop cfop test.rub",
		"MACRO main\nSOLVE cross\nENDMACRO":                                      "test.rub test.rub",
	} {
		method := must(drill.New(t.Context(), compile(script, cube.Western), cube.Down))
		var owners []string
		for _, stage := range append(method.Stages(), method.Whole()) {
			owners = append(owners, method.Owner(stage, "test.rub"))
		}
		if got := strings.Join(owners, " "); got != want {
			t.Errorf("%q has the owners %s, want %s", script, got, want)
		}
	}
}
