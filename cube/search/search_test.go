package search

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
)

const (
	tPerm     = "R U R' U' R' F R2 U' R' U' R U R' F'"
	scrambled = "R L2 B2 R2 U' B2 D2 L2 B2 U' F2 U2 F U' L2 B F' R' F2 U2"
	halfTurns = "U2 D2 R2 L2 F2 B2"
)

func forgetTables() {
	sharedTables = newTableCache(cacheBytes)
	iterationCache.Purge()
}

// skipIfShort spares the race detector a test that is slow and has one goroutine.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow")
	}
}

func mustGoal(t testing.TB, text string) *goal.Goal {
	t.Helper()
	g, err := goal.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustOptions(t testing.TB, moves, hold string) (options Options) {
	t.Helper()
	var err error
	if moves != "" {
		options.Moves, err = ParseMoves(moves)
	}
	if hold != "" && err == nil {
		options.Hold, err = ParseHold(hold)
	}
	if err != nil {
		t.Fatal(err)
	}
	return options
}

func moveTable(t testing.TB, text string) cube.Cube {
	t.Helper()
	moves, err := cube.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cube.Solved().Apply(moves)
}

// replay fails unless a way reaches the goal in the allowed moves, and returns its turns.
func replay(t testing.TB, c cube.Cube, g *goal.Goal, options Options, solution cube.Sequence) int {
	t.Helper()
	for len(solution) > 0 && solution[0].Layer.IsRotation() {
		c = c.Turn(solution[0])
		solution = solution[1:]
	}
	for _, m := range solution {
		if !slices.Contains(options.Moves.set().List(), m) {
			t.Fatalf("%v has %v, which is not among %v", solution, m, options.Moves)
		}
	}
	if !g.Reached(c, c.Apply(solution)) {
		t.Fatalf("%v does not take %v to %v", solution, c, g)
	}
	return len(solution)
}

func TestPublishedCounts(t *testing.T) {
	skipIfShort(t)
	for name, want := range map[string][]int{
		"cross":  {1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102},
		"eo":     {1, 2, 25, 202, 620, 900, 285, 13},
		"eoline": {1, 9, 91, 851, 6831, 41703, 130239, 88683, 1927, 1},
		"2x2x2":  {1, 9, 90, 852, 7169, 44182, 131636, 68940, 561},
	} {
		made := newTableCache(cacheBytes).acquire(targetsOf(mustGoal(t, name))[0], Moves{})
		var got []int
		for l := made.pruning.Load().bfsList; len(l.frontier) > 0; l = l.longer(made.coordinateSpace) {
			got = append(got, len(l.frontier))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has %v states by distance, want %v", name, got, want)
		}
	}
}

func TestKnownLengths(t *testing.T) {
	skipIfShort(t)
	for _, test := range []struct {
		goal, moves, hold, scramble string
		want                        int
	}{
		{"all", "", "", "", 0},
		{"all", "", "", "x y", 0},
		{"all upto(U)", "", "", "U", 0},
		{"all upto(U)", "", "", "U R", 1},
		{"all", "M", "", "R L'", -1},
		{"all", "R L M", "", "M", 2},
		{"all by(DBL) U F", "R L M", "", "M", 1},
		{"cross", "", "", scrambled, 6},
		{"2x2x3", "", "", scrambled, 10},
		{"first-block", "", "", scrambled, 8},
		{"xcross FL DFL", "", "", scrambled, 11},
		{"2x2x3", "L U R", "", scrambled + " R2 L2 B D R2 F'", 9},
		{"two-blocks", "R r U M", "", scrambled + " U F2 D2 F' U L D' B", 10},
		{"oll", "", "", "(F R U R' U' F')2", 10},
		{"all", "R U F", "", "R' F R' B2 R F' R' B2 R2", 12},
		{"all", "R U", "", "R' U' R U' R U R U' R' U R U R2 U' R' U2", 15},
		{"all", "R U", "y", "F U", 2},
		{"(UF upto(U)) UR", "", "", "U", 1},
		{"all upto(U)", "", "", "R2 F2 B2 L2 D R2 F2 B2 L2", 9},
		{"cross", "", "any", "R", 0},
		{"all upto(" + halfTurns + ")", "", "", "R2 U2 F2 D2 L2 B2 U2 R F", 2},
		{"all upto(R U)", "", "", "R U R' U2 R2 U' L D", 2},
	} {
		t.Run(test.goal+" in "+test.moves, func(t *testing.T) {
			c := moveTable(t, test.scramble)
			g := mustGoal(t, test.goal)
			options := mustOptions(t, test.moves, test.hold)
			solution, err := Solve(t.Context(), c, g, options)
			if _, impossible := errors.AsType[*ImpossibleError](err); impossible && test.want < 0 {
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			if got := replay(t, c, g, options, solution); got != test.want {
				t.Errorf("%v has %d turns, want %d", solution, got, test.want)
			}
		})
	}
}

func randomGoal(rng *rand.Rand) string {
	pick := func(names string, n int) []string {
		pieces := strings.Fields(names)
		rng.Shuffle(len(pieces), func(i, j int) { pieces[i], pieces[j] = pieces[j], pieces[i] })
		return pieces[:n]
	}
	some := func(least int) string {
		const edges, corners = "UF UR UB UL DF DR DB DL FR FL BR BL", "UFR UFL UBR UBL DFR DFL DBR DBL"
		return strings.Join(slices.Concat(pick(edges, least+rng.IntN(3)), pick(corners, rng.IntN(4))), " ")
	}
	terms := []string{some(1), "oriented(" + some(1) + ")", "among(" + some(2) + ")"}
	terms = slices.Delete(terms, 0, rng.IntN(3))
	extras := []string{"", "", "upto(U)", "upto(F R2)", "by(DBL)", "by(UF) R", "| " + some(2), "(" + some(1) + " upto(R))"}
	return strings.Join(append(terms, extras[rng.IntN(len(extras))]), " ")
}

// within reports whether some sequence of at most so many moves reaches a goal, by trying them all.
func within(g *goal.Goal, start, c cube.Cube, moves cube.Sequence, length int) bool {
	return length >= 0 && (g.Reached(start, c) ||
		slices.ContainsFunc(moves, func(m cube.Move) bool { return within(g, start, c.Turn(m), moves, length-1) }))
}

func TestRandomGoalsAgainstTryingEverything(t *testing.T) {
	skipIfShort(t)
	rng := rand.New(rand.NewPCG(13, 1))
	for range 120 {
		g := mustGoal(t, randomGoal(rng))
		options := mustOptions(t, []string{"", "R U", "R r U M", "U D R2 L2 F2", "M E S F"}[rng.IntN(5)], "")
		moves := options.Moves.set().List()
		c := moveTable(t, []string{"", "x", "y z"}[rng.IntN(3)])
		for range 4 {
			c = c.Turn(moves[rng.IntN(len(moves))])
		}
		solution, err := Solve(t.Context(), c, g, options)
		length := 4
		if _, impossible := errors.AsType[*ImpossibleError](err); !impossible {
			if err != nil {
				t.Fatalf("%v in %v from %v: %v", g, options.Moves, c, err)
			}
			length = replay(t, c, g, options, solution)
		}
		if within(g, c, c, moves, min(length-1, 3)) {
			t.Errorf("%v in %v from %v has a shorter way than %v (%v)", g, options.Moves, c, solution, err)
		}
	}
}

// nearest returns how many moves a goal is from a cube in the best grip, or -1, by visiting every cube that the moves make.
func nearest(g *goal.Goal, c cube.Cube, options Options) int {
	best := -1
	moves := options.Moves.set().List()
	for _, grip := range options.Hold.setups() {
		held := c.Apply(grip)
		distances := map[cube.Cube]int{held: 0}
		for queue := []cube.Cube{held}; len(queue) > 0 && (best < 0 || distances[queue[0]] < best); queue = queue[1:] {
			if g.Reached(held, queue[0]) {
				best = distances[queue[0]]
			}
			for _, m := range moves {
				next := queue[0].Turn(m)
				if _, known := distances[next]; !known {
					distances[next] = distances[queue[0]] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return best
}

// These moves make so few cubes that an impossible can be checked too.
func TestRandomGoalsInSmallGroups(t *testing.T) {
	skipIfShort(t)
	rng := rand.New(rand.NewPCG(7, 7))
	impossibles := 0
	const rounds = 80
	for range rounds {
		g := mustGoal(t, randomGoal(rng))
		options := mustOptions(t, []string{"U D", "R2 U2", "M E S", "R r L", "M U2"}[rng.IntN(5)], []string{"", "y", "x2"}[rng.IntN(3)])
		moves := options.Moves.set().List()
		c := moveTable(t, []string{"", "x", "F2"}[rng.IntN(3)])
		for range 9 {
			c = c.Turn(moves[rng.IntN(len(moves))])
		}
		solution, err := Solve(t.Context(), c, g, options)
		got := -1
		if _, impossible := errors.AsType[*ImpossibleError](err); impossible {
			impossibles++
		} else {
			got = replay(t, c, g, options, solution)
		}
		if want := nearest(g, c, options); got != want {
			t.Errorf("%v in %v holding %v from %v: got %v, %v, want %d turns", g, options.Moves, options.Hold, c, solution, err, want)
		}
	}
	if impossibles == 0 || impossibles == rounds {
		t.Errorf("%d are impossible, and there should be some of each ending", impossibles)
	}
}

func TestImpossible(t *testing.T) {
	for _, test := range []struct{ goal, moves, hold, scramble, want string }{
		{"all", "R U", "", tPerm, "impossible with the moves U R: they can put each corner right, but not all of them at once"},
		{"all upto(U)", "R U", "y", tPerm, "no other grip does better"},
		{"cross", "R U", "", "D", "they cannot move DR, DL or DB"},
		{"eo", "R U L D", "", "F", "they cannot flip UF, DF, FR or FL"},
		{"dr", "U D R2 L2 F2 B2", "", "R", "they cannot bring FR or BR where the goal wants them"},
		{"oriented(corners)", "U D R2", "", "R", "they cannot twist"},
		{"all", "M U", "", "M U", `to let the centres move, add "by(DBL) U F" to the goal`},
		{"all upto(R U)", "F", "", "B", "they cannot"},
		{"all", halfTurns, "", "R2 U R U R' U' R' U' R' U R'", "they cannot bring"},
	} {
		_, err := Solve(t.Context(), moveTable(t, test.scramble), mustGoal(t, test.goal), mustOptions(t, test.moves, test.hold))
		if _, ok := errors.AsType[*ImpossibleError](err); !ok || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s in %s: got %v, want %q", test.goal, test.moves, err, test.want)
		}
	}
}

// The proof must not call impossible what is not, and a wide goal must not make it try every order of the pieces.
func TestProofOfWideGoals(t *testing.T) {
	skipIfShort(t)
	rng := rand.New(rand.NewPCG(5, 5))
	most := func() string {
		pieces := strings.Fields("UF UR UB UL DF DR DB DL FR FL BR BL UFR UFL UBR UBL DFR DFL DBR DBL")
		return strings.Join(slices.DeleteFunc(pieces, func(string) bool { return rng.IntN(4) == 0 }), " ")
	}
	for range 200 {
		g := mustGoal(t, "oriented("+most()+") among("+most()+")")
		set := mustOptions(t, []string{"R U", "u r", "M U", halfTurns, "R U L D", ""}[rng.IntN(6)], "").Moves.set()
		start, err := g.Random(rng)
		if err != nil {
			t.Fatal(err)
		}
		c := start
		moves := set.List()
		aim := targetsOf(g)[0]
		for range 40 {
			c = c.Turn(moves[rng.IntN(len(moves))])
		}
		p := newReachability(aim, set)
		if s, _ := aim.Read(&start, &c); !p.possible(s) {
			t.Errorf("%v in %v is called impossible from %v", g, set, c)
		}
		if s, _ := aim.Read(&c, &c); !p.possible(s) && p.obstacle(s) == "" {
			t.Errorf("%v in %v is impossible from %v for no reason", g, set, c)
		}
	}
}

func TestAnswersDoNotDependOnHistory(t *testing.T) {
	g := mustGoal(t, "xcross FL DFL")
	rng := rand.New(rand.NewPCG(2, 2))
	cubes := make([]cube.Cube, 5)
	for i := range cubes {
		cubes[i] = cube.Random(rng)
	}
	iterationResult := func(c cube.Cube, effort int) string {
		return fmt.Sprint(Solve(t.Context(), c, g, Options{Effort: effort}))
	}
	cold := make([]string, len(cubes))
	for i, c := range cubes {
		forgetTables()
		cold[i] = iterationResult(c, 1)
	}
	if all := strings.Join(cold, "\n"); !strings.Contains(all, "gave up") || !strings.Contains(all, "<nil>") {
		t.Fatalf("the cubes should have some of each ending:\n%s", all)
	}
	var group sync.WaitGroup
	for i, c := range cubes {
		group.Go(func() {
			full := iterationResult(c, 0)
			warm := iterationResult(c, 1)
			if warm != cold[i] || full != warm && !strings.Contains(warm, "gave up") {
				t.Errorf("cold: %s\nwarm: %s\nwith full effort: %s", cold[i], warm, full)
			}
		})
	}
	group.Wait()
}

func TestGivesUp(t *testing.T) {
	_, err := Solve(t.Context(), moveTable(t, scrambled), mustGoal(t, "all"), Options{Effort: 1})
	if gaveUp, ok := errors.AsType[*GaveUpError](err); !ok || gaveUp.RuledOut < 9 || gaveUp.RuledOut > 11 {
		t.Errorf("got %v", err)
	}
}

// endsAfter is a context that ends once it has been asked so many times.
type endsAfter struct {
	context.Context
	asked int
}

func (c *endsAfter) Err() error {
	if c.asked--; c.asked < 0 {
		return context.Canceled
	}
	return nil
}

func TestStopsWithItsContext(t *testing.T) {
	for _, asked := range []int{0, 5, 40, 400} {
		forgetTables()
		ctx := &endsAfter{t.Context(), asked}
		if _, err := Solve(ctx, moveTable(t, scrambled), mustGoal(t, "all"), Options{}); !errors.Is(err, context.Canceled) || ctx.asked < -20 {
			t.Errorf("after %d questions: got %v, %d questions later", asked, err, -ctx.asked)
		}
	}
}

func TestRefusesAnImpossibleCube(t *testing.T) {
	c := cube.Solved()
	c[0] = cube.Unknown
	_, err := Solve(t.Context(), c, mustGoal(t, "cross"), Options{})
	if _, ok := errors.AsType[*cube.StateError](err); !ok {
		t.Errorf("got %v", err)
	}
}

func TestShortest(t *testing.T) {
	for _, test := range []struct {
		goal, moves, hold, scramble string
		n                           int
		want                        string
	}{
		{"all", "", "", "", 3, "[]"},
		{"all", "", "", "U D", 1, "[U' D']"},
		{"all", "U D", "", "U D", 3, "[U' D']"},
		{"all", "R2 U2", "", "R2", 3, "[R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 R2 U2]"},
		{"eo", "", "", "F", 2, "[F F']"},
		{"DF", "F D U", "", "D", 1, "[D']"},
		{"cross", "R L F B", "y", "R", 1, "[R']"},
	} {
		ways, err := Shortest(t.Context(), moveTable(t, test.scramble), mustGoal(t, test.goal), mustOptions(t, test.moves, test.hold), test.n)
		if got := fmt.Sprint(ways); got != test.want || err != nil {
			t.Errorf("%s after %s: got %s, %v, want %s", test.goal, test.scramble, got, err, test.want)
		}
	}
}

func TestShortestAreDistinctAndDirect(t *testing.T) {
	c := moveTable(t, scrambled)
	g := mustGoal(t, "cross")
	options := mustOptions(t, "", "y")
	ways, err := Shortest(t.Context(), c, g, options, 60)
	first, _ := Solve(t.Context(), c, g, options)
	if err != nil || len(ways) != 60 || !slices.Equal(ways[0], first) {
		t.Fatalf("got %d ways, %v; want 60 that start with %v", len(ways), err, first)
	}
	last := 0
	ends := map[cube.Cube]bool{}
	for _, solution := range ways {
		length := replay(t, c, g, options, solution)
		end := c.Apply(solution.WithoutRotations())
		if length < last || ends[end] || g.Holds(c.Apply(solution[:len(solution)-1])) {
			t.Errorf("%v is out of order, a repetition, or passes the goal", solution)
		}
		last = length
		ends[end] = true
	}
}

func TestParseMovesAndHold(t *testing.T) {
	for text, want := range map[string]string{
		"RUF": "U R F", "R+U F2": "U R F2", "<R, U>": "U R", "r M Rw": "Rw M", "R2 R": "R", "R\u00a0U": "U R",
		"":     "column 1: moves are missing here, such as U R",
		"R Q":  `column 3: "Q" is not a move`,
		"R U'": "column 3: U' cannot be allowed by itself; write U for all three turns, or U2 for the half turn",
		"R y":  "column 3: y is a rotation, not a turn; rotations go with HOLD (--hold)",
	} {
		moves, err := ParseMoves(text)
		if got := textOr(moves, err); got != want {
			t.Errorf("moves %q: got %q, want %q", text, got, want)
		}
	}
	if moves, _ := ParseMoves("U D R L F B"); moves != (Moves{}) {
		t.Error("the six faces differ from the zero value")
	}
	for text, want := range map[string]int{"y": 4, "x2 y": 8, "x2": 2, "any": 24, "x y": 24, "R": 1} {
		hold, err := ParseHold(text)
		if got := len(hold.setups()); got != want || (err != nil) != (text == "R") {
			t.Errorf("hold %q: got %d grips, %v, want %d", text, got, err, want)
		}
	}
}

func textOr(value fmt.Stringer, err error) string {
	if err != nil {
		return err.Error()
	}
	return value.String()
}

func FuzzParseMoves(f *testing.F) {
	for _, seed := range []string{"R U F2 M r", "<R,U>", "x2+y", "any", "R'"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if moves, err := ParseMoves(text); err == nil {
			if again, err := ParseMoves(moves.String()); again != moves {
				t.Errorf("%q reads as %v, and that as %v, %v", text, moves, again, err)
			}
		}
		if hold, err := ParseHold(text); err == nil {
			if again, err := ParseHold(hold.String()); again != hold {
				t.Errorf("%q reads as %v, and that as %v, %v", text, hold, again, err)
			}
		}
	})
}
