package userfile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner does nothing here: a new file takes its access rights from its folder.
func keepOwner(*os.File, fs.FileInfo) {}

// hasOtherNames reports whether a file is one of several hard links, which a rename would part.
func hasOtherNames(name string) bool {
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	var info syscall.ByHandleFileInformation
	err = syscall.GetFileInformationByHandle(syscall.Handle(file.Fd()), &info)
	return err == nil && info.NumberOfLinks > 1
}
