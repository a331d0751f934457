//go:build !linux

package search

// useHugePages has nothing to ask of other systems.
func useHugePages(bloomFilter) {}
