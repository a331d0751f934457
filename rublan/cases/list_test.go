package cases_test

import (
	"testing"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
	"github.com/cubemaze/cubemaze/rublan/cases"
)

func TestNameAll(t *testing.T) {
	for _, test := range []struct {
		from, to string
		named    int
	}{
		{"cross FL DFL BL DBL BR DBR", "f2l", 41},
		{"f2l", "oll", 57},
		{"f2l eo", "f2l oriented(corners edges)", 7},
		{"oll", "all", 21},
		{"f2l eo", "all", 21},
		{"two-blocks", "cmll", 42},
		{"f2l", "f2l eo", 0},
		{"f2l eo", "oll corners", 0},
	} {
		from, _ := goal.Parse(test.from, nil)
		to, _ := goal.Parse(test.to, nil)
		list, err := search.ListCases(from, to)
		if err != nil {
			t.Fatal(err)
		}
		cases.NameAll(list)
		names := map[string]int{}
		for _, c := range list.Cases {
			names[c.Name]++
		}
		named := len(list.Cases) - names[""]
		delete(names, "")
		if named != test.named || len(names) != named {
			t.Errorf("from %s to %s: %d cases have %d names, want %d", test.from, test.to, named, len(names), test.named)
		}
	}
}
