package hugepage

import "syscall"

// Large allocations begin on a page, as the call requires. If it fails, the
// memory is merely slower.
func advise(memory []byte) { _ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }
