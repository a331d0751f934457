package userfile

import (
	"os"
	"path/filepath"
)

// CacheFolder returns cubemaze's folder for files that can be made again. It may not exist yet.
func CacheFolder() (string, error) {
	base, err := os.UserCacheDir()
	if err != nil {
		// The XDG specification says to ignore a relative XDG_CACHE_HOME, but os.UserCacheDir refuses it.
		home, homeErr := os.UserHomeDir()
		if homeErr != nil {
			return "", homeErr
		}
		base = filepath.Join(home, ".cache")
	}
	return filepath.Join(base, "cubemaze"), nil
}
