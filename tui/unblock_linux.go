package tui

import (
	"os"

	"golang.org/x/sys/unix"
)

// unblockOutput drops the frames that the terminal has not taken, and starts its output if that was stopped.
// So the sequences that leave the full screen find room, and take effect when the terminal reads again.
func unblockOutput(terminal *os.File) {
	_ = unix.IoctlSetInt(int(terminal.Fd()), unix.TCFLSH, unix.TCOFLUSH)
	_ = unix.IoctlSetInt(int(terminal.Fd()), unix.TCXONC, unix.TCOON)
}
