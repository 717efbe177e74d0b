package dashboard

import "testing"

func TestListenTakesOnlyLoopback(t *testing.T) {
	for address, want := range map[string]string{
		"8080": "127.0.0.1:8080", ":8080": "127.0.0.1:8080", "localhost:0": "127.0.0.1:0", "[::1]:80": "[::1]:80",
		"0.0.0.0:80": "", "[::]:80": "", "192.0.2.1:80": "", "example.com:80": "", "127.0.0.1": "", ":70000": "", "": "",
	} {
		if got, err := loopback(address); got != want || (err != nil) != (want == "") {
			t.Errorf("loopback(%q) = %q, %v; want %q", address, got, err, want)
		}
	}
}
