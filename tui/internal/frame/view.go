package frame

import (
	"fmt"
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// The smallest window that every tab can use.
const (
	minWidth  = 60
	minHeight = 20
)

const (
	separator = " · " // between the parts of a status
	hintGap   = "  "
)

func (f *Frame) tooSmall() bool  { return f.width < minWidth || f.height < minHeight }
func (f *Frame) bodyHeight() int { return f.height - 2 }

// View draws the window, exactly to its size.
func (f *Frame) View() tea.View {
	view := tea.View{AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	view.KeyboardEnhancements.ReportAlternateKeys = true // so that Ctrl+C is that on a Cyrillic or Greek layout too
	view.KeyboardEnhancements.ReportEventTypes = f.onSpaceRelease != nil
	if f.tooSmall() {
		view.Content = f.sizeNotice()
		return view
	}
	top := f.tabs[f.current].View(f.theme)
	origin := image.Pt(0, 1)
	bar := f.tabBar()
	if top.Alone {
		bar = theme.Fit("", f.width, 1)
	}
	view.Content = bar + "\n" + theme.Fit(top.Content, f.width, f.bodyHeight()) + "\n" + f.helpLine()
	if lines := f.noticeLines(); len(lines) > 0 {
		view.Content = theme.Overlay(view.Content, strings.Join(lines, "\n"), 0, f.height-len(lines))
	}
	if len(f.dialogs) > 0 {
		var area image.Rectangle
		top, area = f.dialogView()
		origin = area.Min
		spaced := " " + strings.ReplaceAll(top.Content, "\n", " \n ") + " " // sets it off from what it covers
		view.Content = theme.Overlay(view.Content, spaced, origin.X-1, origin.Y)
	}
	if top.Cursor != nil {
		cursor := *top.Cursor
		cursor.X += origin.X
		cursor.Y += origin.Y
		view.Cursor = &cursor
	}
	return view
}

func (f *Frame) sizeNotice() string {
	advice := "Enlarge it, or quit with q."
	if len(f.Unsaved()) > 0 {
		advice = "Enlarge it to save your changes."
	}
	text := fmt.Sprintf("Needs %dx%d; the window is %dx%d.\n%s", minWidth, minHeight, f.width, f.height, advice)
	text = lipgloss.JoinVertical(lipgloss.Center, theme.Wrap(text, f.width)...)
	text = lipgloss.Place(f.width, f.height, lipgloss.Center, lipgloss.Center, text)
	return theme.Fit(text, f.width, f.height)
}

// dialogView draws the top dialog, and places it a little above the middle of the window.
func (f *Frame) dialogView() (tab.View, image.Rectangle) {
	const maxHeight = 44
	view := f.dialogs[len(f.dialogs)-1].View(f.theme, f.width-2, min(f.bodyHeight(), maxHeight))
	size := image.Pt(lipgloss.Size(view.Content))
	corner := image.Pt((f.width-size.X)/2, 1+(f.bodyHeight()-size.Y)/3)
	return view, image.Rectangle{corner, corner.Add(size)}
}

func (f *Frame) tabLabel(i int) string {
	number := fmt.Sprintf(" %d ", i+1)
	title := f.tabs[i].Title() + " "
	if i == f.current {
		return f.theme.Selected.Bold(true).Render(number + title)
	}
	return f.theme.Key.Render(number) + title
}

func (f *Frame) tabBar() string {
	var labels strings.Builder
	for i := range f.tabs {
		labels.WriteString(f.tabLabel(i))
	}
	status := shortStatus(safe.Line(f.tabs[f.current].Status()), f.width-lipgloss.Width(labels.String())-1)
	return theme.Spread(labels.String(), f.theme.Muted.Render(status)+" ", f.width)
}

// shortStatus fits "name · state" into a width. Where only a few letters of the name would show, it is left out.
func shortStatus(status string, width int) string {
	const minNameWidth = 20
	_, state, hasName := strings.Cut(status, separator)
	if hasName && lipgloss.Width(status) > width && width-lipgloss.Width(state) < minNameWidth {
		return shortStatus(state, width) // which may begin with another name
	}
	return theme.ShortenStart(status, width)
}

// noticeLines draws the notice, which covers the help line and, if it is long, the lines above that.
func (f *Frame) noticeLines() []string {
	const maxLines = 4
	if f.notice == "" || len(f.dialogs) > 0 {
		return nil
	}
	lines := theme.Wrap(theme.Shorten(f.notice, (maxLines-1)*f.width), f.width-2)
	lines = lines[:min(len(lines), maxLines)]
	for i, line := range lines {
		lines[i] = theme.Fit(" "+f.theme.Warning.Render(line), f.width, 1)
	}
	return lines
}

func (f *Frame) helpLine() string {
	var parts []string
	for _, hint := range f.hints() {
		parts = append(parts, f.theme.Key.Render(hint.HintLabel())+" "+f.theme.Muted.Render(hint.Hint))
	}
	return theme.Fit(" "+strings.Join(parts, hintGap), f.width, 1)
}

// hints returns the actions on the help line: the frame's own, those that end something, and as many of the
// tab's others as there is room for.
func (f *Frame) hints() []tab.Action {
	if len(f.dialogs) > 0 {
		return hinted(f.dialogs[len(f.dialogs)-1].Hints())
	}
	hints := hinted(f.tabs[f.current].Actions())
	own := hinted(f.OwnActions())
	for i := len(hints) - 1; i >= 0 && helpLineWidth(slices.Concat(hints, own)) > f.width; i-- {
		if !hints[i].Ends {
			hints = slices.Delete(hints, i, i+1)
		}
	}
	return append(hints, own...)
}

func helpLineWidth(hints []tab.Action) int {
	width := len(" ") - len(hintGap)
	for _, hint := range hints {
		width += lipgloss.Width(hintText(hint) + hintGap)
	}
	return width
}

// hinted returns the actions that apply and have a hint.
func hinted(actions []tab.Action) []tab.Action {
	return slices.DeleteFunc(slices.Clone(actions), func(a tab.Action) bool { return a.Off || a.Hint == "" || a.HintLabel() == "" })
}

func hintText(action tab.Action) string { return action.HintLabel() + " " + action.Hint }
