package status

import (
	"errors"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"homelab.internal/homelab-operator/internal/cli"
)

func TestProbeFlagsAreCheckedBeforeTheClusterIsAsked(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	tests := []struct {
		args []string
		want string
	}{
		{args: []string{"--gateway-address", "127.0.0.1"}, want: "--gateway-address needs --probe"},
		{args: []string{"--dns-server", "127.0.0.1"}, want: "--dns-server needs --probe"},
		{args: []string{"--probe=false", "--ca-file", missing}, want: "--ca-file needs --probe"},
		{args: []string{"--probe", "--gateway-address", "https://edge"}, want: `--gateway-address "https://edge": must be a host`},
		{args: []string{"--probe", "--dns-server", ""}, want: "must be a host"},
		{args: []string{"--probe", "--dns-server", "pi.hole"}, want: "must be an IP address"},
		{args: []string{"--probe", "--ca-file", missing}, want: "no such file"},
		{args: []string{"--probe", "--ca-file", t.TempDir()}, want: "is a directory"},
	}
	for _, test := range tests {
		err := Command(t.Context(), append(test.args, "--kubeconfig", missing), io.Discard)
		if _, usage := errors.AsType[cli.UsageError](err); !usage || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want the usage error %q", test.args, err, test.want)
		}
	}
}

func TestProgressLeavesNothingOnItsLine(t *testing.T) {
	var out strings.Builder
	line := progressLine{w: &out}
	for _, text := range []string{"long", "no", ""} {
		line.show(text)
	}
	if want := "\rlong\r\rno  \r\r  \r"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
