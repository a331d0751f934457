package mms

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// yard has 3x2 cells. The way to F is north, then east twice.
const yard = "#######\n#    F#\n# # ###\n#S#   #\n#######"

func parse(t testing.TB, text string) *maze.Maze {
	t.Helper()
	m, err := maze.Read("m", strings.NewReader(text), maze.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// serve carries out commands, and returns the replies with a "?" for each invalid one.
func serve(t testing.TB, r *robot, commands []string) (replies []string) {
	for _, command := range commands {
		if !r.execute(command) {
			replies = append(replies, "?")
		}
		for did := walked; did != needsCommand; {
			var reply string
			_, reply, did = r.advance()
			if reply != "" {
				replies = append(replies, reply)
			}
			if !r.isOpen(r.at) || !r.maze.Open(r.square) {
				t.Fatalf("%q leads into the wall at %v", command, r.at)
			}
		}
	}
	return replies
}

func TestCommands(t *testing.T) {
	const toFinish = "moveForward;turnRight;moveForward 2;"
	for _, test := range []struct{ commands, replies, pose string }{
		{"mazeWidth;mazeHeight", "3 2", "1,3 N []"},
		{"wallFront;wallRight;wallBack;wallLeft;wallFrontRight;wallBackLeft", "false true true true true true", "1,3 N []"},
		{"wallFront 2;wallFront 3;wallFront 0;wallFront x;wallFront 99999999999", "false true false false false", "1,3 N []"},
		{"moveForward", "ack", "1,1 N []"},
		{"moveForward 2147483647", "crash", "1,1 N []"},
		{"moveForward 0;moveForward -1;moveForward x;turnLeft90;moveForward", "crash crash crash ack crash", "1,3 W []"},
		{"moveForwardHalf;wallLeft;wallFrontRight;wallFrontLeft;wallBackRight", "ack true false true true", "1,2 N []"},
		{"moveForwardHalf;turnRight45;moveForwardHalf 2", "ack ack crash", "2,1 NE []"},
		{"moveForwardHalf;turnRight45;moveForwardHalf;turnRight;moveForward", "ack ack ack ack ack", "4,3 SE []"},
		{"turnLeft45;moveForwardHalf", "ack crash", "1,3 NW []"},
		{toFinish + "turnLeft;turnLeft;moveForward;turnLeft;turnLeft;moveForward", "ack ack ack ack ack ack ack ack ack", "5,1 E [6]"},
		{toFinish + "wasReset;ackReset;" + toFinish[:len(toFinish)-1], "ack ack ack false ack ack ack ack", "5,1 E [6 6]"},
		{"  mazeWidth  ;;hello;mazeWidth 1;turnLeft 1;moveForward 1 1;getStat;getStat luck", "3 ? ? ? ? ? ? ?", "1,3 N []"},
		{"setWall 0 0 x;setWall 0 0;setColor 0 0 z;setColor a 0 r;clearColor 0 0 0;clearAllText 1;setColor 9 9 r", "? ? ? ? ? ?", "1,3 N []"},
		{"getStat total-distance;getStat best-run-turns;getStat best-run-effective-distance;getStat score", "0 -1 -1 2000", "1,3 N []"},
		{"turnLeft;turnRight;" + toFinish + "getStat total-turns;getStat best-run-turns;getStat best-run-distance;getStat current-run-effective-distance;getStat score",
			"ack ack ack ack ack 3 1 6 5 6.8", "5,1 E [6]"},
		{"ackReset;moveForward;getStat current-run-effective-distance;getStat total-effective-distance", "ack ack 17 17", "1,1 N []"},
	} {
		r := newRobot(arena{maze: parse(t, yard)})
		replies := strings.Join(serve(t, r, strings.Split(test.commands, ";")), " ")
		if pose := fmt.Sprint(r.at, r.heading, r.runs); replies != test.replies || pose != test.pose {
			t.Errorf("%s\ngot  %s at %s\nwant %s at %s", test.commands, replies, pose, test.replies, test.pose)
		}
	}
}

func TestArrivingAgreesWithTheScore(t *testing.T) {
	const row = "#########\n#S  F   #\n#########"
	const cells = "#########\n#S F    #\n#########"
	for _, test := range []struct{ name, maze, commands, want string }{
		{"stops in the goal", cells, "moveForward", "[2] 2.3"},
		{"stops in its western door", cells, "moveForwardHalf", "[1] 1.2"},
		{"stops in its eastern door", cells, "moveForwardHalf 3", "[] 2000"},
		{"drives through", cells, "moveForward 2", "[] 2000"},
		{"comes back to it", cells, "moveForward 2;turnLeft;turnLeft;moveForward", "[6] 7.8"},
		{"crashes in it", "#######\n#S F F#\n#######", "moveForward 3", "[2] 4.5"},
		{"passes a finish in a door", row, "moveForward 3", "[3] 4.5"},
	} {
		r := newRobot(arena{maze: parse(t, test.maze)})
		serve(t, r, strings.Split("turnRight;"+test.commands, ";"))
		if got := fmt.Sprint(r.runs, r.scorer.stats().Score); got != test.want {
			t.Errorf("one that %s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestEachSquareACell(t *testing.T) {
	mouse := &Mouse{robot: newRobot(arena{parse(t, "##S#\nF  #\n####"), true})}
	marks := listen(mouse)
	commands := "mazeWidth;mazeHeight;wallFront;wallLeft;wallBack;turnLeft;turnLeft;moveForward 2;turnRight;moveForwardHalf;setText -1 -1 hi;setWall 0 0 e;moveForwardHalf 3"
	replies := strings.Join(serve(t, mouse.robot, strings.Split(commands, ";")), " ")
	v := mouse.Status()
	got := fmt.Sprintln(replies, v.Cell, v.Runs, v.Stats.Solved, v.Stats.Crashes, marks[maze.Point{X: 1, Y: 1}].Text, marks[maze.Point{X: 3}].Wall)
	if want := "4 3 true true false ack ack crash ack ack ack {-2 -1} [3] true 1 hi true\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestInvalidCommandsAreExplained(t *testing.T) {
	for line, want := range map[string]string{
		"WallFront":      "did you mean wallFront?",
		"move_forward 2": "did you mean moveForward?",
		"turnLeft 90":    "turnLeft takes other arguments",
		"tunrRight":      "did you mean turnRight?",
		"Running...":     "a log belongs on standard error",
	} {
		if got := explainInvalid(line); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestParseProgram(t *testing.T) {
	for text, want := range map[string]Program{
		"flood=python3 Main.py": {Name: "flood", Command: "python3 Main.py"},
		"./m --speed=3":         {Name: "mouse2", Command: "./m --speed=3"},
		"./a=b":                 {Name: "mouse2", Command: "./a=b"},
	} {
		if got := ParseProgram(text, 1); got != want {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

// listen returns the marks of a mouse, which it keeps up to date.
func listen(mouse *Mouse) map[maze.Point]dwarf.Mark {
	marks := map[maze.Point]dwarf.Mark{}
	mouse.Share(func(p maze.Point, mark dwarf.Mark) { marks[p] = mark })
	return marks
}

func TestDrawing(t *testing.T) {
	mouse := &Mouse{robot: newRobot(arena{maze: parse(t, yard)})}
	marks := listen(mouse)
	show := func() string {
		cell := maze.Point{X: 3, Y: 3}
		return fmt.Sprintf("%t %v %q", marks[cell.Step(maze.Left)].Wall, marks[cell].Color, marks[cell].Text)
	}
	const drawn, blank = `true {204 0 0 255} "a  b?[1m?0"`, `false {0 0 0 0} ""`
	for _, erase := range []string{"clearWall 1 0 w;clearColor 1 0;clearText 1 0", "clearWall 0 0 e;clearAllColor;clearAllText"} {
		serve(t, mouse.robot, []string{"setWall 0 0 e", "setColor 1 0 r", "setText 1 0 a  b\x1b[1mž0123"})
		before := show()
		serve(t, mouse.robot, strings.Split(erase, ";"))
		if before != drawn || show() != blank {
			t.Errorf("%s: got %s, then %s", erase, before, show())
		}
	}
}

func TestReset(t *testing.T) {
	mouse := &Mouse{robot: newRobot(arena{maze: parse(t, yard)})}
	mouse.Reset()
	if got := serve(t, mouse.robot, []string{"moveForward", "wasReset"}); got[1] != "true" || !mouse.Status().ResetAsked || mouse.Status().Cell != (Cell{0, 1}) {
		t.Errorf("got %v and %+v", got, mouse.Status())
	}
	if got := serve(t, mouse.robot, []string{"ackReset", "wasReset"}); got[1] != "false" || mouse.Status().Cell != (Cell{}) {
		t.Errorf("got %v and %+v", got, mouse.Status())
	}
}

func TestCheck(t *testing.T) {
	for text, want := range map[string]string{
		"####\n#SF#\n####":                  "the size 4x3 is not odd",
		"#####\n#S F \n#####":               "the outer wall is open at 4,1",
		"#####\n#  F#\n#   #\n#S  #\n#####": "the post at 2,2 is missing",
		"#######\n#S F###\n#######":         "the cell at 5,1 is a wall",
		"#####\n#F S#\n#####":               "S is at 3,1 and not at 1,1",
	} {
		if err := (Options{}).Check(parse(t, text)); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "--squares") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLogIsBounded(t *testing.T) {
	var j logTail
	for i := range 3 * logLines {
		fmt.Fprintf(&j, "line %d\r\n", i)
	}
	fmt.Fprint(&j, strings.Repeat("x", 5*logWidth))
	fmt.Fprint(&j, "y")
	if got := j.tail(2); len(j.lines) != logLines || !slices.Equal(got, []string{"line 1499", strings.Repeat("x", logWidth)}) {
		t.Errorf("%d lines, ending in %.20q", len(j.lines), got)
	}
}

func FuzzCommands(f *testing.F) {
	f.Add("moveForwardHalf\nturnRight45\nwallFront 3\nmoveForward 2\nsetText 0 0 a\nsetWall 0 0 n\nsetColor 1 1 G\ngetStat score\nackReset")
	m := parse(f, yard)
	f.Fuzz(func(t *testing.T, commands string) {
		lines := strings.Split(commands, "\n")
		for _, squares := range []bool{false, true} {
			r := newRobot(arena{m, squares})
			if replies := serve(t, r, lines); len(replies) > len(lines) || r.scorer.solved != (len(r.runs) > 0) {
				t.Fatalf("%d replies to %d commands; solved is %v after the runs %v", len(replies), len(lines), r.scorer.solved, r.runs)
			}
		}
	})
}
