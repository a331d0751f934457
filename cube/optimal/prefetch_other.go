//go:build !amd64

package optimal

// prefetch is only advice. Without it the look-ups still overlap with each other.
func prefetch(*byte, *[prefetchGroup]uint32) {}
