//go:build !linux

package footprint

func unmapStartupPages() {}
