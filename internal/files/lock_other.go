//go:build !unix && !windows

package files

import "os"

// tryLock has no locks to use. The packages under pkg/ also build for such systems.
func tryLock(string) (held *os.File, busy bool) { return nil, false }
