//go:build !unix

package userfile

import (
	"io/fs"
	"os"
)

// keepOwner does nothing here: a new file takes its access rights from its folder.
func keepOwner(*os.File, fs.FileInfo) {}

// hasOtherNames cannot tell here, where a file's information does not count its links.
func hasOtherNames(fs.FileInfo) bool { return false }
