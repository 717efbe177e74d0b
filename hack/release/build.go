package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
)

const program = "homelab-operator"

// A platform is GOOS/GOARCH.
type platform string

func (p platform) os() string   { return path.Dir(string(p)) }
func (p platform) arch() string { return path.Base(string(p)) }

type builder struct {
	root    string   // the directory of the main package
	deploy  string   // that of the manifests
	flags   []string // for go build
	version string   // if empty, the binary reports Go's build information
	log     io.Writer
}

// build returns the static binary for p.
func (b builder) build(ctx context.Context, p platform) ([]byte, error) {
	_, _ = fmt.Fprintf(b.log, "building %s\n", p)
	dir, err := os.MkdirTemp("", program)
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()

	ldflags := "-s -w"
	if b.version != "" {
		ldflags += " -X main.version=" + b.version
	}
	binary := filepath.Join(dir, program)
	cmd := exec.CommandContext(ctx, "go", append([]string{"build", "-ldflags", ldflags, "-o", binary}, b.flags...)...)
	cmd.Dir = b.root
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os(), "GOARCH="+p.arch())
	cmd.Stdout = b.log
	cmd.Stderr = b.log
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("building %s: %w", p, err)
	}
	return os.ReadFile(binary)
}
