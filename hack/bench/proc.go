package main

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// cpuTime reads the process's CPU clock, which counts nanoseconds over all threads where /proc counts 10 ms ticks.
func cpuTime(pid int) (time.Duration, error) {
	var spent unix.Timespec
	// This is the id that clock_getcpuclockid(3) computes.
	if err := unix.ClockGettime(int32(^pid<<3|2), &spent); err != nil {
		return 0, fmt.Errorf("reading the CPU clock of process %d: %w", pid, err)
	}
	return time.Duration(spent.Nano()), nil
}

// procField returns the value of a "name: value" line, or "".
func procField(file, name string) string {
	content, _ := os.ReadFile(file) // A missing file has no such line.
	if match := regexp.MustCompile(`(?m)^` + name + `\s*:\s*(.*?)(?: kB)?$`).FindSubmatch(content); match != nil {
		return string(match[1])
	}
	return ""
}

func mebibytes(file, name string) (float64, error) {
	kibibytes, err := strconv.ParseFloat(procField(file, name), 64)
	if err != nil {
		return 0, fmt.Errorf("%s has no %s", file, name)
	}
	return kibibytes / 1024, nil
}

func machine() string {
	memory, _ := mebibytes("/proc/meminfo", "MemTotal") // Every Linux has it.
	return fmt.Sprintf("%d CPUs (%s), %.0f GiB, %s/%s, %s", runtime.NumCPU(),
		cmp.Or(procField("/proc/cpuinfo", "model name"), "model unknown"), memory/1024, runtime.GOOS, runtime.GOARCH, runtime.Version())
}
