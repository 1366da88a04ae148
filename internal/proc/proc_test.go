package proc

import (
	"testing"
	"time"
)

// On Windows without a job object, a measurement is all zeros.
func TestWallLimitHoldsWithoutMeasurements(t *testing.T) {
	w := watch{limits: Limits{CPU: time.Hour, Wall: time.Minute}, began: time.Now()}
	if w.check(Usage{}) {
		t.Errorf("stopped at once for %s", w.result.Broke)
	}
	if w.began = w.began.Add(-time.Hour); !w.check(Usage{}) || w.result.Broke != Wall {
		t.Errorf("broke %q, want the wall limit", w.result.Broke)
	}
}

func TestOtherSystemsReports(t *testing.T) {
	want := Usage{CPU: 62*time.Second + 500*time.Millisecond, Memory: 3 << 20, processes: 2}
	if got := parsePS("  1024   0:00.25\n  2048   1:02.25\n\n"); got != want {
		t.Errorf("ps gives %+v, want %+v", got, want)
	}
	if exceptionName(0xC0000005) != "SIGSEGV" || exceptionName(0xC00000FD) != StackOverflow || exceptionName(1) != "" {
		t.Error("Windows exceptions are misnamed")
	}
}
