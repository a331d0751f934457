package userfile

import (
	"runtime"
	"testing"
)

func TestARelativeCacheFolderIsIgnored(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the system has a cache folder of its own")
	}
	t.Setenv("HOME", "/home/anna")
	for value, want := range map[string]string{"": "/home/anna/.cache/cubemaze", "here": "/home/anna/.cache/cubemaze", "/var/c": "/var/c/cubemaze"} {
		t.Setenv("XDG_CACHE_HOME", value)
		if got, err := CacheFolder(); got != want || err != nil {
			t.Errorf("XDG_CACHE_HOME=%s gives %q, %v", value, got, err)
		}
	}
}
