//go:build unix

package userfile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives file the group and the owner of old, as far as this user may.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(-1, int(stat.Gid))
		_ = file.Chown(int(stat.Uid), -1)
	}
}

// hasOtherNames reports whether a file is one of several hard links, which a rename would part.
func hasOtherNames(name string) bool {
	var stat syscall.Stat_t
	err := syscall.Stat(name, &stat)
	return err == nil && stat.Nlink > 1
}
