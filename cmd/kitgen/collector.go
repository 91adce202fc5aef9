package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// postponeCollection lets the heap reach 16 MB, and not 4, before the first collection. One kit is then built
// with none at all, which saves a sixth of its time, and a long pack is collected as usual.
func postponeCollection() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(400)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
