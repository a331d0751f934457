package optimal

// prefetch starts to load the entries at some indexes into the cache, and does not wait for them.
// Go has no way to say that, and it lets the processor compute while the memory answers.
//
//go:noescape
func prefetch(entries *byte, indexes *[prefetchGroup]uint32)
