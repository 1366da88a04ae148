//go:build sweep

package patch

import "testing"

func TestSweepWovenVersions(t *testing.T) {
	compareWovenWithAlone(t, map[string]int{".c": 80, ".cpp": 25, ".java": 25, ".js": 40, ".py": 100})
}

func TestSweepUnchosenOptions(t *testing.T) {
	for _, ending := range []string{"c", "cpp", "java", "js", "py"} {
		checkUnchosenOptions(t, "../../testdata/score/*."+ending)
	}
}
