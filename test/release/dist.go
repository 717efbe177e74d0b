package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// writeDist writes a binary per platform, and SHA256SUMS as sha256sum -c reads it.
func writeDist(ctx context.Context, b builder, platforms []platform, dir string, stdout io.Writer) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, p := range platforms {
		binary, err := b.build(ctx, p)
		if err != nil {
			return err
		}
		name := fmt.Sprintf("%s-%s-%s", program, p.os(), p.arch())
		if err := os.WriteFile(filepath.Join(dir, name), binary, 0o755); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(binary), name)
	}
	if err := os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o644); err != nil {
		return err
	}
	_, err := stdout.Write(sums)
	return err
}
