package practicetab

import (
	"cmp"
	"context"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/rublan/ownalgs"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file turns the choice of a drill into a subject. All of it may run off the update loop.

const (
	usualMethod = "cfop"
	// goalMethod stands for the method in the times of a goal, whose text stands for the stage.
	goalMethod = "goal"
)

// A recipe is the choice of a drill.
type recipe struct {
	store.Drill

	draft *rublan.Source // the script as it stands in the Cube tab; nil if the Method is to be read
}

// methodName returns the name that the script is loaded by, and that its algorithms are kept under.
func (r recipe) methodName() string { return cmp.Or(r.Method, usualMethod) }

// ofMethod returns a recipe with the same script, and a stage or none.
func (r recipe) ofMethod(stage string) recipe {
	return recipe{Drill: store.Drill{Method: r.Method, Stage: stage}, draft: r.draft}
}

func (r recipe) source() (rublan.Source, error) {
	if r.draft != nil {
		return *r.draft, nil
	}
	return load.Script(r.methodName())
}

// An environment is what a recipe needs besides: the colours, and the folder with the user's own algorithms.
type environment struct {
	rules cube.Puzzle
	files store.Store
}

// bottom is white, on which most people make their cross.
func (e environment) bottom() cube.Face { return e.rules.Scheme.Face(cube.White) }

// A method is a script, with the user's own algorithms in the place of its own.
type method struct {
	*drill.Method

	name    string // of its source
	program *rublan.Program
	// plain is the method without those algorithms. It says whose times a stage's are, so they stay when an algorithm changes.
	plain *drill.Method
	// ownText is the script of those algorithms, if there is one. With an ownErr it is not used.
	ownText string
	ownErr  error
	warning string
}

func (e environment) loadMethod(ctx context.Context, r recipe) (*method, error) {
	source, err := r.source()
	if err != nil {
		return nil, err
	}
	options := load.ScriptOptions(e.rules)
	m, err := e.compile(ctx, source, options)
	if err != nil {
		return nil, err
	}
	file, err := e.files.Algorithms(r.methodName())
	if err == nil && file.Name == "" {
		return m, nil
	}
	options.Load = func(from, name string) (rublan.Source, error) {
		if from == file.Name && name == r.methodName() { // it may have changes that are not saved
			return source, nil
		}
		return load.Used(from, name)
	}
	var own *method
	if err == nil {
		own, err = e.compileOwn(ctx, rublan.Source{Name: file.Name, Text: file.Text}, options)
	}
	if err != nil {
		m.ownErr = err
		m.warning = "Your own algorithms are not used: " + err.Error()
		return m, nil //nolint:nilerr // the method is drilled without them
	}
	own.name = m.name
	own.plain = m.Method
	own.ownText = file.Text
	return own, nil
}

// compileOwn compiles the script of the user's algorithms. One that fails its case gives way to the built-in one.
func (e environment) compileOwn(ctx context.Context, source rublan.Source, options rublan.Options) (*method, error) {
	program, _ := rublan.Compile(source, options) // its errors are found again below
	source, mistakes := ownalgs.WithoutMistakes(source, program)
	m, err := e.compile(ctx, source, options)
	if err == nil && len(mistakes) > 0 {
		m.warning = "An algorithm of yours is not used: " + mistakes[0].Reason
	}
	return m, err
}

func (e environment) compile(ctx context.Context, source rublan.Source, options rublan.Options) (*method, error) {
	analysis := editing.Analyze(source, options)
	if analysis.Program == nil {
		return nil, analysis.Diagnostics.Err()
	}
	stages, err := drill.New(ctx, analysis.Program, e.bottom())
	m := &method{Method: stages, plain: stages, name: source.Name, program: analysis.Program}
	if len(analysis.Diagnostics) > 0 {
		m.warning = analysis.Diagnostics[0].Reason
	}
	return m, err
}

// stageOf finds a stage by the name that its times have.
func stageOf(m *drill.Method, name string) (*drill.Stage, error) {
	if name == times.WholeSolve {
		return m.Whole(), nil
	}
	return m.Stage(name)
}

// A subject is what is drilled.
type subject struct {
	recipe
	environment

	// owner and stageName are what its times are kept under. The first release kept them under the shortName.
	owner, shortName, stageName string
	warning                     string

	deal  func(context.Context, *rand.Rand) (drill.Problem, error) // the whole stage
	solve func(context.Context, cube.Cube) (solution.Solution, error)

	stage  *drill.Stage  // nil for a goal, and for a whole solve by any method
	charts []drill.Chart // of the stage's cases, once they are found
	chosen []*drill.Case // none while the stage is drilled whole
}

func (e environment) loadSubject(ctx context.Context, r recipe) (*subject, error) {
	s := &subject{recipe: r, environment: e}
	var err error
	switch {
	case r.Goal != "":
		err = s.loadGoal()
	case r.Stage != "":
		err = s.loadStage(ctx)
	default:
		s.loadWholeSolve()
	}
	return s, err
}

// loadWholeSolve leaves the method until a solve is to be explained, so that the tab opens at once.
func (s *subject) loadWholeSolve() {
	r := s.recipe
	s.owner = times.AnyMethod
	s.shortName = times.AnyMethod
	s.stageName = times.WholeSolve
	s.deal = drill.DealWhole
	s.solve = func(ctx context.Context, c cube.Cube) (solution.Solution, error) {
		m, err := s.loadMethod(ctx, r)
		if err != nil {
			return solution.Solution{}, err
		}
		return m.Whole().Solve(ctx, c)
	}
}

func (s *subject) loadStage(ctx context.Context) error {
	m, err := s.loadMethod(ctx, s.recipe)
	if err != nil {
		return err
	}
	plain, err := stageOf(m.plain, s.Stage)
	if err != nil {
		return err
	}
	if s.stage, err = stageOf(m.Method, s.Stage); err != nil {
		return err
	}
	s.owner = ownerName(m.plain.Owner(plain, m.name))
	s.shortName = filepath.Base(m.name)
	s.stageName = s.stage.Name
	s.warning = m.warning
	s.deal = s.stage.Deal
	s.solve = s.stage.Solve
	return nil
}

// goalNames returns the goals that the script defines, if it compiles.
func (e environment) goalNames(r recipe) goal.Names {
	source, _ := r.source()
	program, _ := rublan.Compile(source, load.ScriptOptions(e.rules))
	if program == nil {
		return nil
	}
	return program.Goals()
}

func (s *subject) loadGoal() error {
	names := s.goalNames(s.recipe)
	target, err := goal.Parse(s.Goal, names)
	if err != nil {
		return err
	}
	s.owner = goalOwner(target, s.methodName(), names)
	s.shortName = goalMethod
	s.stageName = target.String()
	s.deal = func(ctx context.Context, rng *rand.Rand) (drill.Problem, error) {
		return drill.DealGoal(ctx, rng, target, s.bottom())
	}
	s.solve = func(ctx context.Context, c cube.Cube) (solution.Solution, error) {
		moves, err := drill.ShortestWay(ctx, c, target)
		return solution.Arrange(s.rules, c, []solution.Row{{Stage: "A shortest way", Moves: moves}}), err
	}
	return nil
}

// findCharts returns the cases that take more than one turn, or all of them if none does.
func findCharts(ctx context.Context, stage *drill.Stage) ([]drill.Chart, error) {
	cases, err := stage.Cases(ctx)
	if major := slices.DeleteFunc(slices.Clone(cases), func(c *drill.Case) bool { return c.Minor }); len(major) > 0 {
		cases = major
	}
	return drill.Charts(ctx, cases), err
}

// casesWhere returns the stage's cases that pass a test.
func (s *subject) casesWhere(test func(text string) bool) (cases []*drill.Case) {
	for _, chart := range s.charts {
		if test(chart.Text) {
			cases = append(cases, chart.Case)
		}
	}
	return cases
}

func (s *subject) allCases() []*drill.Case { return s.casesWhere(func(string) bool { return true }) }

// name returns the method and the stage.
func (s *subject) name() string {
	if s.owner == times.AnyMethod {
		return "Whole solve"
	}
	return safe.Line(s.shortName + " " + s.stageName)
}

// title is the name with the cases that are drilled.
func (s *subject) title() string {
	switch n := len(s.chosen); n {
	case 0:
		return s.name()
	case 1:
		return s.name() + " · " + safe.Line(s.chosen[0].Text)
	default:
		return s.name() + " · " + english.Plural(n, "case", "")
	}
}

// ownerName returns what stands for a script in the kept files: the name of one that is built in or was never
// saved, and else its whole path, which tells it from other scripts of its name.
func ownerName(script string) string {
	if _, builtIn := methods.Find(script); builtIn {
		return script
	}
	absolute, err := filepath.Abs(script)
	if err != nil {
		return script
	}
	path, err := filepath.EvalSymlinks(absolute)
	if err != nil {
		return script
	}
	return path
}

// goalOwner is [goalMethod], unless the goal names one of a script's own.
func goalOwner(target *goal.Goal, script string, own goal.Names) string {
	endsName := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	for _, word := range strings.FieldsFunc(target.String(), endsName) {
		if own[word] != nil {
			return goalMethod + " of " + ownerName(script)
		}
	}
	return goalMethod
}
