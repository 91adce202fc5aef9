package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// tuneCollector lets a small heap grow freely and keeps a large one close to what is live.
// One kit is then built with no collection at all, and a long pack in a third less memory.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		retune(struct{}{})
	}
}

// retune runs again after each collection.
func retune(struct{}) {
	const small, large = 8 << 20, 64 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	switch bytes := live[0].Value.Uint64(); {
	case bytes < small:
		debug.SetGCPercent(400)
	case bytes < large:
		debug.SetGCPercent(100)
	default:
		debug.SetGCPercent(35)
	}
	runtime.AddCleanup(new([64]byte), retune, struct{}{})
}
