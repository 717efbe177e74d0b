// Command rusage runs a program, and writes its seconds of CPU and its peak resident KiB to a file.
//
// Linux starts a child's peak at the size of its parent. So the benchmark, which is large, cannot be that parent.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"syscall"
)

func main() {
	if len(os.Args) < 3 {
		log.Fatal("Usage: rusage FILE PROGRAM [ARGUMENT...]")
	}
	cmd := exec.Command(os.Args[2], os.Args[3:]...)
	cmd.Stdout = os.Stdout
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		log.Fatal(err)
	}
	state := cmd.ProcessState
	figures := fmt.Appendln(nil, (state.UserTime() + state.SystemTime()).Seconds(), state.SysUsage().(*syscall.Rusage).Maxrss)
	if err := os.WriteFile(os.Args[1], figures, 0o600); err != nil {
		log.Fatal(err)
	}
	os.Exit(state.ExitCode())
}
