package main

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"crypto/x509"
	"debug/buildinfo"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/validate"
)

const host = runtime.GOOS + "/" + runtime.GOARCH

// Cross builds of the operator take minutes, so tests of several platforms
// build an empty program instead.
const (
	operator     = "../.."
	emptyProgram = "testdata/empty"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func release(t *testing.T, root string, args ...string) string {
	t.Helper()
	var stdout strings.Builder
	if err := run(t.Context(), builder{root: root, deploy: operator + "/deploy", log: t.Output()}, args, &stdout); err != nil {
		t.Fatal(err)
	}
	return stdout.String()
}

func untar(archive io.Reader, dir string) (files []string, err error) {
	for r := tar.NewReader(archive); ; {
		header, err := r.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, err
		}
		path := filepath.Join(dir, header.Name)
		mode := header.FileInfo().Mode()
		if mode.IsDir() {
			err = os.MkdirAll(path, 0o755)
		} else {
			files = append(files, header.Name)
			err = os.WriteFile(path, must(io.ReadAll(r)), mode)
		}
		if err != nil {
			return nil, err
		}
	}
}

// unpack checks what every image must be, and returns the path of its entry point.
func unpack(t *testing.T, image v1.Image) string {
	t.Helper()
	root := t.TempDir()
	config := must(image.ConfigFile()).Config
	if files := must(untar(mutate.Extract(image), root)); len(files) != 2 {
		t.Errorf("the image holds %v, want only the binary and the CAs", files)
	}
	_, roots, _ := strings.Cut(strings.Join(config.Env, " "), "SSL_CERT_FILE=")
	pool := x509.NewCertPool()
	if !pool.AppendCertsFromPEM(must(os.ReadFile(filepath.Join(root, roots)))) {
		t.Errorf("%s has no CA", roots)
	}
	if config.User != "65532:65532" {
		t.Errorf("the image runs as %q; runAsNonRoot needs a number other than 0", config.User)
	}
	binary := filepath.Join(root, config.Entrypoint[0])
	if mode := must(os.Stat(binary)).Mode(); mode&0o100 == 0 {
		t.Errorf("the entry point has mode %v", mode)
	}
	if slices.ContainsFunc(must(elf.NewFile(bytes.NewReader(must(os.ReadFile(binary))))).Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		t.Error("the binary needs a dynamic loader, which the image lacks")
	}
	return binary
}

func builtFor(binary string) string {
	settings := map[string]string{}
	for _, s := range must(buildinfo.ReadFile(binary)).Settings {
		settings[s.Key] = s.Value
	}
	return settings["GOOS"] + "/" + settings["GOARCH"]
}

func TestImageUnpacksAndRuns(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("the image holds a Linux binary")
	}
	dist := t.TempDir()
	unpacked := t.TempDir()
	release(t, operator, "image", "--platform", host, "--output", dist, "--version", "v1.2.3")
	must(untar(bytes.NewReader(must(os.ReadFile(filepath.Join(dist, "homelab-operator-image.tar")))), unpacked))

	archive := must(layout.ImageIndexFromPath(unpacked))
	entry := must(archive.IndexManifest()).Manifests[0]
	imported := entry.Annotations["io.containerd.image.name"]
	if deployment := must(os.ReadFile("../../deploy/base/deployment.yaml")); !bytes.Contains(deployment, []byte("image: "+imported+"\n")) {
		t.Errorf("deploy/ does not run %q, the name in the tarball", imported)
	}
	index := must(archive.ImageIndex(entry.Digest))
	binary := unpack(t, must(index.Image(must(index.IndexManifest()).Manifests[0].Digest)))

	cmd := exec.CommandContext(t.Context(), binary, "version")
	cmd.Env = []string{}
	if out := string(must(cmd.CombinedOutput())); !strings.Contains(out, "v1.2.3") {
		t.Errorf("version printed %q, want v1.2.3", out)
	}
}

func TestDistReportsTheVersionThatGoStamped(t *testing.T) {
	t.Parallel()
	dist := t.TempDir()
	release(t, operator, "dist", "--platform", host, "--output", dist)
	binary := filepath.Join(dist, "homelab-operator-"+runtime.GOOS+"-"+runtime.GOARCH)
	want := must(buildinfo.ReadFile(binary)).Main.Version
	if out := string(must(exec.CommandContext(t.Context(), binary, "version").Output())); want == "" || !strings.Contains(out, want) {
		t.Errorf("version printed %q, want %q", out, want)
	}
}

func TestDistHasEveryPlatformAndItsChecksum(t *testing.T) {
	t.Parallel()
	dist := t.TempDir()
	release(t, emptyProgram, "dist", "--output", dist)
	var want string
	for _, p := range []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64"} {
		file := "homelab-operator-" + strings.ReplaceAll(p, "/", "-")
		if got := builtFor(filepath.Join(dist, file)); got != p {
			t.Errorf("%s is built for %s", file, got)
		}
		want += fmt.Sprintf("%x  %s\n", sha256.Sum256(must(os.ReadFile(filepath.Join(dist, file)))), file)
	}
	if got := string(must(os.ReadFile(filepath.Join(dist, "SHA256SUMS")))); got != want {
		t.Errorf("SHA256SUMS is\n%swant\n%s", got, want)
	}
}

func TestPushedImageServesEachArchitecture(t *testing.T) {
	tag := startRegistry(t) + "/lab/operator:v1"

	printed := release(t, emptyProgram, "image", "--push", tag)
	pushed := must(name.ParseReference(strings.TrimSpace(printed)))
	if err := validate.Index(must(remote.Index(pushed))); err != nil {
		t.Error(err)
	}
	for _, arch := range []string{"amd64", "arm64"} {
		image := must(remote.Image(must(name.NewTag(tag)), remote.WithPlatform(v1.Platform{OS: "linux", Architecture: arch})))
		if got := builtFor(unpack(t, image)); got != "linux/"+arch {
			t.Errorf("a node of %s gets the binary for %s", arch, got)
		}
	}
	if again := release(t, emptyProgram, "image", "--push", tag); again != printed {
		t.Errorf("one source gave two digests:\n%s%s", printed, again)
	}
}

func TestBadArgumentsAreRefusedBeforeAnyBuild(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"":                                    "name a command",
		"ship":                                `unknown command "ship"`,
		"dist now":                            `unexpected argument "now"`,
		"dist --push x":                       "unknown flag",
		"dist --version v'1":                  "has a space or a quote",
		"image --platform darwin/arm64":       "not one of [linux/amd64 linux/arm64]",
		"image --push operator:v1":            "want registry/repository:tag",
		"image --push localhost:1/op":         "want registry/repository:tag",
		"publish --repository localhost:1/op": "want one such as v1.2.3",
		"publish --repository localhost:1/op --version v1.2":                           "want one such as v1.2.3",
		"publish --repository owner/op --version v1.2.3":                               "want registry/owner/name",
		"publish --version v1.2.3":                                                     "want registry/owner/name",
		"publish --repository localhost:1/op --version v1.2.3 --platform darwin/arm64": "needs one with linux",
		"image --push=": "want registry/repository:tag",
	} {
		// No source is there, so a case that got past its check would fail to build.
		err := run(t.Context(), builder{root: t.TempDir(), log: io.Discard}, strings.Fields(args), io.Discard)
		if !errors.As(err, &usageError{}) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a usage error with %q", args, err, want)
		}
	}
}
