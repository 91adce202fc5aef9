package preview

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// watching follows a file that was saved long ago.
func watching(t *testing.T, poll time.Duration) (*watcher, string) {
	path := filepath.Join(t.TempDir(), "a.yaml")
	os.WriteFile(path, []byte("old"), 0o666)
	os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour))
	w := newWatcher(poll)
	t.Cleanup(w.close)
	w.begin()
	w.follow([]string{path})
	return w, path
}

func wakes(t *testing.T, w *watcher, within time.Duration) bool {
	ctx, cancel := context.WithTimeout(t.Context(), within)
	defer cancel()
	return w.wait(ctx)
}

func TestABurstWakesItOnceAndANeighbourNever(t *testing.T) {
	w, path := watching(t, time.Hour)
	for range 10 {
		os.WriteFile(path, []byte("new"), 0o666)
	}
	if !wakes(t, w, patience) {
		t.Fatal("it missed the events")
	}
	w.begin()
	os.WriteFile(path+".swp", nil, 0o666)
	if wakes(t, w, 5*settleFor) {
		t.Error("it woke again")
	}
}

func TestPollingFindsWhatSendsNoEvent(t *testing.T) {
	w, path := watching(t, time.Millisecond)
	w.events = nil
	if wakes(t, w, 3*settleFor) {
		t.Error("it woke for nothing")
	}
	os.WriteFile(path, []byte("new"), 0o666)
	if !wakes(t, w, patience) {
		t.Error("it missed the save")
	}
}

func TestASaveDuringTheWorkIsNotLost(t *testing.T) {
	for _, name := range []string{"a.yaml", "never-read-before.yaml"} {
		w, path := watching(t, time.Millisecond)
		w.events, path = nil, filepath.Join(filepath.Dir(path), name)
		w.begin()
		os.WriteFile(path, []byte("new"), 0o666)
		w.follow([]string{path})
		if !wakes(t, w, patience) {
			t.Errorf("it missed the save of %s", name)
		}
	}
}
