package terminal

import "testing"

func TestLine(t *testing.T) {
	for input, want := range map[string]string{
		`bücher 例 "\`:          `bücher 例 "\`,
		"\x1b[2J\r\n\t\x7f":    `\u001b[2J\u000d\u000a\u0009\u007f`,
		"\u009b\u202e\x9b":     `\u009b\u202e` + "\ufffd",
		"hidden\U000e0041 tag": `hidden\udb40\udc41 tag`,
	} {
		if got := Line(input); got != want {
			t.Errorf("%q: want %s, got %s", input, want, got)
		}
	}
}
