//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const repository = "../.."

var (
	shellBlock  = regexp.MustCompile("(?s)```sh\n(.*?)```")
	link        = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\d -]`)
)

// eachPage runs a test on the README and on each page of the manual.
func eachPage(t *testing.T, test func(t *testing.T, path, text string)) {
	pages, err := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	if err != nil || len(pages) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	for _, path := range append(pages, filepath.Join(repository, "README.md")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			test(t, path, string(text))
		})
	}
}

// A page's commands run in order, in a folder that has only a copy of testdata.
func TestTheCommandsInTheDocsRun(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil || testing.Short() {
		t.Skip("they need bash, and some build a solver's tables")
	}
	eachPage(t, func(t *testing.T, _, text string) {
		folder := t.TempDir()
		if err := os.CopyFS(filepath.Join(folder, "testdata"), os.DirFS(filepath.Join(repository, "testdata"))); err != nil {
			t.Fatal(err)
		}
		run := func(line string) {
			if output, err := runInShell(t, folder, line); err != nil {
				t.Errorf("%s: %v\n%s", strings.TrimSpace(line), err, output)
			}
		}
		for _, block := range shellBlock.FindAllStringSubmatch(text, -1) {
			for line := range strings.Lines(block[1]) {
				if strings.HasPrefix(line, "cubemaze ") {
					run(line)
				}
			}
		}
	})
}

func TestTheLinksInTheDocsLeadSomewhere(t *testing.T) {
	eachPage(t, func(t *testing.T, path, text string) {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			target, anchor := path, match[2]
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !hasHeading(target, anchor) {
				t.Errorf("%s leads nowhere", match[0])
			}
		}
	})
}

func hasHeading(path, anchor string) bool {
	text, _ := os.ReadFile(path) // what cannot be read has no headings
	for _, match := range heading.FindAllSubmatch(text, -1) {
		if strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(string(match[1])), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}
