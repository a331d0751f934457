//go:build !unix

package frame

import tea "charm.land/bubbletea/v2"

const canSuspend = false

func (f *Frame) suspend() tea.Cmd { return nil }
