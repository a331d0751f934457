//go:build unix

package main

import "testing"

func TestAPuppetCubeIsSolvedInATerminal(t *testing.T) {
	t.Parallel()
	c := startTerminal(t, t.TempDir(), "--tab", "puppet", "--scramble", "R D").waitFor("2 turns from the cube shape")
	c.send("u").waitFor("U is blocked")
	c.send("wshape solver", keyEnter).waitFor("1/2").send("nn").waitFor("Solved.").send(keyEscape).waitFor("In the cube shape")
	c.send("1").waitFor("beginner · paused").send("q").wantExit(exitDone)
}

func TestAPuppetScriptOpensInItsTab(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	writeIn(t, folder, "back.rub", "MACRO main\n!b0'\nENDMACRO\n", 0o644)
	c := startTerminal(t, folder, "back.rub", "--puzzle", "puppet", "--scramble", "b0", "--exit-when-done").waitFor("back.rub · paused")
	c.waitFor("In the cube shape").send(keyEnter).wantExit(exitDone).waitFor("UUUUUUUUU")
}
