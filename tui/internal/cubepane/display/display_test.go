package display

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

func parse(t *testing.T, text string) cube.Sequence {
	t.Helper()
	moves, err := cube.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

// after returns the scene that some moves lead to, with those as its trail.
func after(t *testing.T, text string) render.Scene {
	t.Helper()
	moves := parse(t, text)
	return render.Scene{Cube: cube.Solved().Apply(moves), Scheme: cube.Western, Trail: moves}
}

func TestMovesBetweenScenes(t *testing.T) {
	for _, test := range []struct{ before, after, want string }{
		{"R", "R U2' F", "U2' F"},
		{"R U2 F", "R", "F' U2'"},
		{"R2", "R2 R2", "R2"},
		{"R U U U", "R U U U U", "U"},
		{"R U", "F", ""},
	} {
		if got := movesBetween(after(t, test.before), after(t, test.after)).String(); got != test.want {
			t.Errorf("from %s to %s: %q, want %q", test.before, test.after, got, test.want)
		}
	}
	untraced := after(t, "F M'")
	untraced.Trail = nil
	if got := movesBetween(after(t, "F"), untraced).String(); got != "M'" {
		t.Errorf("without a trail: %q", got)
	}
}

func newDisplay(shape render.Shape, scene render.Scene) *Display {
	d := New(shape)
	d.Fit(image.Pt(64, 31))
	d.Follow(scene)
	return d
}

// play draws no frames, but takes them until the display rests. It returns the turns that they show.
func play(d *Display, scene render.Scene) (poses []render.Pose) {
	d.Follow(scene)
	for next := d.NextFrame(false); next != nil; next = d.NextFrame(false) {
		poses = append(poses, d.motion.pose())
		next().(tab.CallMsg)()
		d.Follow(scene)
	}
	return poses
}

func TestHowLongTurningTakes(t *testing.T) {
	for moves, want := range map[string]time.Duration{"R": quarterTime, "R2": halfTime, "R U F": 3 * quarterTime, "(R U)50": batchTime} {
		synctest.Test(t, func(t *testing.T) {
			frames := len(play(newDisplay(render.CubeShape, after(t, "")), after(t, moves)))
			if took := time.Duration(frames) * frameTime; took < want || took > want+frameTime {
				t.Errorf("%s takes %v, want %v", moves, took, want)
			}
		})
	}
}

func TestATurnStartsFromTheStateBeforeAndGoesOneWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		before := after(t, "F")
		now := after(t, "F R2'")
		last := 1.0
		for _, pose := range play(newDisplay(render.CubeShape, before), now) {
			if now.Cube.Permute(pose.Earlier) != before.Cube || pose.Turn.Layer != cube.R || pose.Turn.Quarters >= last {
				t.Fatalf("%v follows %v", pose.Turn, last)
			}
			last = pose.Turn.Quarters
		}
		if last > -1.9 {
			t.Errorf("it got to %v", last)
		}
	})
}

func TestTheSolidKeepsUpWithQuickTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisplay(render.CubeShape, after(t, ""))
		text := ""
		for range 100 {
			text += "R U "
			d.Follow(after(t, text))
			time.Sleep(10 * time.Millisecond)
		}
		if frames := len(play(d, after(t, text))); time.Duration(frames)*frameTime > hurriedMoves*hurriedTime+2*quarterTime+frameTime {
			t.Errorf("it is %d frames behind", frames)
		}
	})
}

func TestFramesNeverQueueUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDisplay(render.CubeShape, after(t, ""))
		d.Follow(after(t, "R"))
		first := d.NextFrame(false)
		d.Follow(after(t, "R U"))
		if first == nil || d.NextFrame(false) != nil {
			t.Fatal("want one frame, and no second before it has come")
		}
		time.Sleep(time.Second) // a slow terminal
		first().(tab.CallMsg)()
		if late := play(d, after(t, "R U")); len(late) > 0 {
			t.Errorf("%d frames are made up for", len(late))
		}
	})
}

func TestNothingTurnsWhenStillOrSetAtAStroke(t *testing.T) {
	d := newDisplay(render.CubeShape, after(t, ""))
	d.Follow(after(t, "R"))
	if d.NextFrame(true) != nil || d.motion.moving() {
		t.Error("a still display turns")
	}
	d.Follow(after(t, "R U"))
	d.Follow(render.Scene{Cube: after(t, "F B2 L").Cube, Scheme: cube.Western})
	if d.NextFrame(false) != nil {
		t.Error("it goes on turning a cube that has been replaced")
	}
}

func TestABlockedTurnSwingsBack(t *testing.T) {
	rules := puppet.RDB.Puzzle()
	for moves, want := range map[string]string{"U": "U!", "U2'": "U'!", "R U": "R U! R'", "R4 U": "", "R": ""} {
		var got []string
		for _, s := range attempt(rules, cube.Solved(), parse(t, moves)) {
			got = append(got, s.move.String()+map[bool]string{true: "!"}[s.blocked])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %v, want %s", moves, got, want)
		}
	}
	synctest.Test(t, func(t *testing.T) {
		scene := render.Scene{Cube: cube.Solved(), Scheme: rules.Scheme}
		d := newDisplay(render.PuppetShape, scene)
		d.ShowAttempt(rules, parse(t, "U'"))
		furthest := 0.0
		last := 0.0
		for _, pose := range play(d, scene) {
			furthest = min(furthest, pose.Turn.Quarters)
			last = pose.Turn.Quarters
		}
		if furthest != -swingReach || last < -0.02 {
			t.Errorf("it swings to %v, and back to %v", furthest, last)
		}
	})
}

func TestPicturesFollowTheirRoom(t *testing.T) {
	for _, test := range []struct {
		shape render.Shape
		room  image.Point
		want  string // the rows of the solid, its far side and the net, for each choice
	}{
		{render.CubeShape, image.Pt(31, 16), "0 0 11, 15 0 0, 11 7 0"},
		{render.CubeShape, image.Pt(42, 20), "0 0 20, 20 0 0, 14 9 0"},
		{render.CubeShape, image.Pt(64, 31), "16 0 21, 31 0 0, 22 14 0, 0 0 21"},
		{render.CubeShape, image.Pt(86, 41), "20 0 30, 41 0 0, 29 19 0, 0 0 30"},
		{render.CubeShape, image.Pt(400, 200), "44 0 39, 44 0 0, 44 29 0, 0 0 39"},
		{render.PuppetShape, image.Pt(42, 18), "18 0 0, 11 11 0, 0 0 11"},
		{render.PuppetShape, image.Pt(86, 39), "24 0 21, 39 0 0, 23 23 0, 0 0 21"},
	} {
		d := New(test.shape)
		d.Fit(test.room)
		var got []string
		for first := d.sheet; got == nil || d.sheet != first; d.NextChoice() {
			netRows := 0
			if d.sheet.HasNet {
				netRows = d.sheet.Net.Size().Y
			}
			got = append(got, fmt.Sprint(d.sheet.Near.Dy(), d.sheet.Far.Dy(), netRows))
		}
		if strings.Join(got, ", ") != test.want {
			t.Errorf("shape %d in %v: %q, want %q", test.shape, test.room, strings.Join(got, ", "), test.want)
		}
	}
}

func TestTheNetAndTheSolidKeepApart(t *testing.T) {
	for _, shape := range []render.Shape{render.CubeShape, render.PuppetShape} {
		for width := 31; width < 200; width++ {
			for height := 14; height < 70; height++ {
				d := New(shape)
				d.Fit(image.Pt(width, height))
				sheet := d.sheet
				if !sheet.HasNet {
					continue
				}
				size := sheet.Net.Size()
				notch := sheet.Net.Notch()
				solid := sheet.Near.Sub(sheet.NetAt)
				touches := solid.Overlaps(image.Rect(0, 0, notch.X, size.Y)) || solid.Overlaps(image.Rect(0, notch.Y-1, size.X+1, size.Y))
				if touches || !extent(sheet).In(image.Rectangle{Max: sheet.Size}) || sheet.Size.X > width {
					t.Fatalf("shape %d in %dx%d: %+v", shape, width, height, sheet)
				}
			}
		}
	}
}

func TestLookingRound(t *testing.T) {
	scene := after(t, "")
	d := newDisplay(render.CubeShape, scene)
	usual := d.View(scene)
	middle := d.sheet.Near.Min.Add(d.sheet.Near.Max).Div(2).Add(image.Pt(-2, 1))
	for _, test := range []struct {
		drag image.Point
		want cube.Face
	}{{image.Pt(0, 0), cube.Front}, {image.Pt(20, 0), cube.Left}, {image.Pt(-20, 0), cube.Right}, {image.Pt(0, 99), cube.Up}, {image.Pt(0, -99), cube.Down}} {
		d.Drag(test.drag)
		if got, ok := d.StickerAt(scene, middle); !ok || got.Face() != test.want {
			t.Errorf("a drag by %v brings %v to the middle", test.drag, got)
		}
		d.ResetCamera()
	}
	if d.View(scene) != usual {
		t.Error("the view is not set back")
	}
}
