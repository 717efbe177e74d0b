package footprint

import (
	"fmt"
	"os"
	"strings"
	"syscall"
)

// unmapStartupPages lets go of the binary's read-only pages; those still needed come back from the page cache.
//
// client-go's leader election links the types of every Kubernetes API, half of the
// binary, and touches them once to register them. Mapped, they would count as resident
// for good, and the kernel would favour them over other programs' files.
func unmapStartupPages() {
	binary, _ := os.Executable()
	mappings, _ := os.ReadFile("/proc/self/smaps") // without it, nothing is let go
	var start, end uintptr
	var readOnly bool
	for line := range strings.Lines(string(mappings)) {
		switch field := strings.Fields(line); {
		case !strings.HasSuffix(field[0], ":"):
			_, err := fmt.Sscanf(field[0], "%x-%x", &start, &end)
			readOnly = err == nil && field[1][1] != 'w' && field[len(field)-1] == binary
		// A page that the loader or a debugger has changed would not come back the same.
		case field[0] == "Anonymous:" && field[1] == "0" && readOnly:
			_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, start, end-start, syscall.MADV_DONTNEED)
		}
	}
}
