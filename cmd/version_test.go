package cmd

import "testing"

func TestOnlyAMadeUpVersionHoldsACommit(t *testing.T) {
	for version, want := range map[string]string{
		"v0.0.0-20261230050000-41dee35abcde": "41dee35abcde", "v1.0.0": "", "v1.0.0-rc-1": "", "(devel)": "",
	} {
		if got := commitIn(version); got != want {
			t.Errorf("%s gives %q, want %q", version, got, want)
		}
	}
}
