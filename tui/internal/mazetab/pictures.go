package mazetab

import (
	"context"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/trails"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/picture"
	"github.com/cubemaze/cubemaze/maze/search"
	"github.com/cubemaze/cubemaze/tui/internal/document"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// A filming is the means to make a picture of what a mode shows. It records that afresh, so the mode can go on meanwhile.
type filming struct {
	subject string // a word, for the file's name
	grid    maze.Grid
	// record runs off the update loop. For a GIF it returns the whole film, and for a PNG one that ends where the mode was.
	record func(context.Context, picture.Format) (picture.Film, error)
}

func shownPart(film picture.Film, format picture.Format, step int) picture.Film {
	if format == picture.PNG {
		return picture.Until(film, step)
	}
	return film
}

func (m *Model) pictureAction() tab.Action {
	return tab.Action{
		Name: "Save a picture of this, moving or still", Words: "gif png animation export slide", Rare: m.mode == m.home,
		Run: tab.Do(m.askPicture),
	}
}

func (m *Model) askPicture() {
	const help = "A .gif plays it from start to end, and a .png shows this moment."
	f := m.mode.film()
	if err := picture.CheckSize(f.grid.Width(), f.grid.Height()); err != nil {
		m.host.Fail("Not saved", err)
		return
	}
	offer := m.file.stem() + "-" + f.subject + string(picture.GIF)
	document.Export(m.host, "Save a picture", help, offer, func(name string) (document.Filler, error) {
		format, ok := picture.FormatFor(name)
		if !ok {
			return nil, errors.New("the name must end in .gif or .png")
		}
		return func(ctx context.Context, w io.Writer) error {
			film, err := f.record(ctx, format)
			if err != nil {
				return err
			}
			return picture.Write(ctx, w, film, format)
		}, nil
	})
}

// filmDwarves sends dwarves through the maze again, with the seed that they had.
func (m *Model) filmDwarves(entrants []dwarf.Entrant, shownTick int) filming {
	entrants = slices.Clone(entrants)
	in := m.file.edited()
	title := m.file.shortName()
	options := m.runOptions
	return filming{subject: "dwarves", grid: in, record: func(ctx context.Context, format picture.Format) (picture.Film, error) {
		lastTick := math.MaxInt
		if format == picture.PNG {
			lastTick = shownTick
		}
		return trails.Record(ctx, title, in, entrants, options, lastTick)
	}}
}

func filmSearches(s *searches, shownStep int) filming {
	in := s.chosen().Maze()
	var methods []search.Method
	for _, r := range s.running() {
		methods = append(methods, r.Method())
	}
	subject := methods[0].Name
	if s.all {
		subject = "searches"
	}
	return filming{subject: subject, grid: in, record: func(_ context.Context, format picture.Format) (picture.Film, error) {
		return shownPart(picture.Searches(in, methods...), format, shownStep), nil
	}}
}
