package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

type file struct {
	name    string
	mode    os.FileMode
	content []byte
}

// writeDist writes those files, a binary per platform, and SHA256SUMS as sha256sum -c reads it.
func writeDist(ctx context.Context, b builder, platforms []platform, dir string, stdout io.Writer, files ...file) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, p := range platforms {
		binary, err := b.build(ctx, p)
		if err != nil {
			return err
		}
		files = append(files, file{name: fmt.Sprintf("%s-%s-%s", program, p.os(), p.arch()), mode: 0o755, content: binary})
	}
	var sums []byte
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(dir, f.name), f.content, f.mode); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(f.content), f.name)
	}
	if err := os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o644); err != nil {
		return err
	}
	_, err := stdout.Write(sums)
	return err
}
