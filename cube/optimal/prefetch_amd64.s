#include "textflag.h"

// A byte holds four entries. The hint NTA keeps them from pushing the move tables out of the caches.
#define PREFETCH_ENTRY(i) \
	MOVL (4*i)(BX), CX; \
	SHRL $2, CX; \
	PREFETCHNTA (AX)(CX*1)

// func prefetch(entries *byte, indexes *[prefetchGroup]uint32)
TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVQ entries+0(FP), AX
	MOVQ indexes+8(FP), BX
	PREFETCH_ENTRY(0)
	PREFETCH_ENTRY(1)
	PREFETCH_ENTRY(2)
	PREFETCH_ENTRY(3)
	PREFETCH_ENTRY(4)
	PREFETCH_ENTRY(5)
	PREFETCH_ENTRY(6)
	PREFETCH_ENTRY(7)
	RET
