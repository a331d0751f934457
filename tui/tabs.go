package tui

import (
	"cmp"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/tui/internal/comparetab"
	"github.com/cubemaze/cubemaze/tui/internal/cubetab"
	"github.com/cubemaze/cubemaze/tui/internal/learntab"
	"github.com/cubemaze/cubemaze/tui/internal/mazetab"
	"github.com/cubemaze/cubemaze/tui/internal/practicetab"
	"github.com/cubemaze/cubemaze/tui/internal/puppettab"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// newTabs returns the tabs in the order of the tab bar.
func newTabs(host tab.Host, options Options) []tab.Tab {
	if options.Tables == nil {
		options.Tables = tablestore.InMemory()
	}
	tabOptions := func(start CubeOptions) cubetab.Options {
		return cubetab.Options{
			Script: start.Script, BuiltIn: start.BuiltIn, Problem: start.Problem, Cube: start.State,
			Seed: options.Seed, MaxSteps: options.MaxSteps, Tables: options.Tables,
		}
	}
	scheme := cmp.Or(options.Scheme, cube.Scheme(host.Memory().Settings.Scheme), cube.Western)
	cubeOptions := tabOptions(options.Cube)
	cubeOptions.SchemeGiven = options.Scheme != cube.Scheme{}
	cubeTab := cubetab.New(host, cubetab.Rubik(scheme), cubeOptions)
	puppetTab := puppettab.New(host, tabOptions(options.Puppet))
	mazeTab := mazetab.New(host, mazetab.Options(options.Maze), options.Seed)
	return []tab.Tab{
		cubeTab,
		mazeTab,
		comparetab.New(host, options.Seed,
			comparetab.Methods(cubeTab.Title(), cubeTab.Draft, options.MaxSteps),
			comparetab.Methods(puppetTab.Title(), puppetTab.Draft, options.MaxSteps),
			&comparetab.Dwarves{Draft: mazeTab.Draft},
		),
		puppetTab,
		learntab.New(host, learntab.Options{Course: options.Course, Seed: options.Seed}),
		practicetab.New(host, options.Seed, cubeTab.Draft),
	}
}
