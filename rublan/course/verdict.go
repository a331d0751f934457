package course

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"

	"github.com/cubemaze/cubemaze/cube/budget"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// Status is how a script has done.
type Status string

// The statuses.
const (
	Passed Status = "passed"
	Failed Status = "failed"
	// Error means that the script cannot be read or does not compile.
	Error   Status = "error"
	Missing Status = "missing"
)

// A Score is how long a script is, and how long its way.
type Score struct {
	// Lines leaves out blank lines and comments, and includes the author's scripts that it uses.
	Lines int
	// Moves is the mean of the trials, to one decimal. It is 0 if one of them has failed.
	Moves float64
}

// A Verdict is what the judge says of a script.
type Verdict struct {
	Status Status
	// Reason says in one sentence, without a capital or a full stop, why it has not passed. It may quote the script.
	Reason string
	// Cause is the part of Reason after the name of Trial, if Reason begins with that.
	Cause string
	Score
	// Answer is the score of the lesson's answer, or zero if that does not pass.
	Answer Score
	// Trial is the simplest on which the script has failed, or nil.
	Trial Trial
	// Err is the error behind Reason, if there is one. At a line of a script it is, or joins, a [*rublan.Error].
	Err error
}

// Rublan's own limits stop a script that loops or recurses. A budget of work stops one that searches for
// too long, alike on any machine. It is about half a second's work, plus four times what the answer took,
// which allows for a large lesson.
const (
	baseBudget   = 20_000_000
	answerShares = 4
	answerBudget = 100 * baseBudget
)

// errTooSlow is the cause when the budget is spent.
var errTooSlow = errors.New("the script takes too long")

// A judgedAnswer is how a lesson's answer has done, and the work that it took.
type judgedAnswer struct {
	verdict Verdict
	work    int64
}

// Judge runs a script on the lesson's trials. Its USE lines find the author's scripts for earlier lessons.
// It fails only if ctx ends, or for a lesson by hand.
func (l *Lesson) Judge(ctx context.Context, source rublan.Source, author Scripts) (Verdict, error) {
	if l.ByHand {
		return Verdict{}, fmt.Errorf("%s is done by hand, and has no script", l.Name)
	}
	answer, err := l.judgeAnswer(ctx)
	if err != nil {
		return Verdict{}, err
	}
	limited, stop := budget.With(ctx, baseBudget+answerShares*answer.work)
	defer stop()
	verdict := l.judge(limited, source, author)
	if answer.verdict.Status == Passed {
		verdict.Answer = answer.verdict.Score
	}
	return verdict, ctx.Err()
}

func (l *Lesson) judgeAnswer(ctx context.Context) (*judgedAnswer, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.judgedAnswer == nil {
		limited, stop := budget.With(ctx, answerBudget)
		defer stop()
		verdict := l.judge(limited, l.Answer, Answers)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		l.judgedAnswer = &judgedAnswer{verdict, budget.Of(limited).Spent()}
	}
	return l.judgedAnswer, nil
}

func (l *Lesson) judge(ctx context.Context, source rublan.Source, author Scripts) Verdict {
	program, lines, diagnostics := l.compile(source, author)
	verdict := Verdict{Status: Failed, Score: Score{Lines: lines}, Err: diagnostics.Err()}
	if verdict.Err != nil {
		verdict.Status = Error
		verdict.Reason = Explain(verdict.Err, source)
		return verdict
	}
	verdict.Moves, verdict.Trial, verdict.Err = l.runTrials(ctx, rublan.NewMachine(program))
	switch {
	case errors.Is(verdict.Err, errTooSlow) && program.Searches():
		verdict.Reason = "the searches take too long; give each SOLVE a nearer goal, or fewer moves to choose from"
	case verdict.Err != nil:
		verdict.Cause = Explain(verdict.Err, source)
		if len(diagnostics) > 0 { // a warning is often the cause, such as steps below ENDMACRO
			verdict.Cause += "; also look at " + Explain(diagnostics[0], source)
		}
		verdict.Reason = verdict.Trial.Where() + ", " + verdict.Cause
	case l.MaxLines > 0 && lines > l.MaxLines:
		verdict.Reason = fmt.Sprintf("it works, but it has %d lines in all, and this lesson allows %d", lines, l.MaxLines)
	case l.MaxMoves > 0 && verdict.Moves > l.MaxMoves:
		verdict.Reason = fmt.Sprintf("it works, but it takes %v moves on average, and this lesson allows %v", verdict.Moves, l.MaxMoves)
	default:
		verdict.Status = Passed
	}
	return verdict
}

// runTrials returns the mean of the moves, or else the simplest trial that fails, and why.
func (l *Lesson) runTrials(ctx context.Context, m *rublan.Machine) (moves float64, failed Trial, err error) {
	total := 0
	for _, trial := range l.simplestFirst() {
		moves, err := run(ctx, trial, m)
		if err != nil && ctx.Err() != nil {
			return 0, trial, errTooSlow
		}
		if err != nil {
			failed, err = l.simplify(ctx, m, trial, err)
			return 0, failed, err
		}
		total += moves
	}
	return math.Round(10*float64(total)/float64(len(l.Trials()))) / 10, nil, nil
}

// run charges the lines that a trial runs to the budget. Its moves and searches charge themselves.
func run(ctx context.Context, trial Trial, m *rublan.Machine) (moves int, err error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	moves, err = trial.Run(ctx, m)
	budget.Of(ctx).Spend(int(m.Steps()))
	return moves, err
}

// simplify exchanges a random cube on which a script has failed for one that is nearly solved, if it fails there too.
func (l *Lesson) simplify(ctx context.Context, m *rublan.Machine, failed Trial, cause error) (Trial, error) {
	if l.InMaze() {
		return failed, cause
	}
	for near := range nearCubes(l.From, l.Goal) {
		_, err := run(ctx, near, m)
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			return near, err
		}
	}
	return failed, cause
}

// Explain puts an error, or one of several, into a few words. It names a file only if that is not the script itself.
func Explain(err error, source rublan.Source) string {
	fault, ok := errors.AsType[*rublan.Error](firstToMend(err))
	switch {
	case !ok:
		return err.Error()
	case fault.File != source.Name:
		return fmt.Sprintf("line %d of %s: %s", fault.Line, filepath.Base(fault.File), fault.Reason)
	}
	return fmt.Sprintf("line %d: %s", fault.Line, fault.Reason)
}

// firstToMend picks one of several errors. That a block is never closed comes last, since the cause is
// often a later line, such as END WHILE.
func firstToMend(err error) error {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range several.Unwrap() {
			if !errors.Is(one, syntax.ErrUnclosed) {
				return one
			}
		}
	}
	return err
}
