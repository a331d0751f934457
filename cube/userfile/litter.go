package userfile

import "regexp"

var litter = regexp.MustCompile(`(?i)^\.|~$|\.bak$|^#.*#$|^(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$`)

// IsLitter reports whether a name in a folder is hidden, or is one that editors, file managers and archivers leave there.
func IsLitter(name string) bool { return litter.MatchString(name) }
