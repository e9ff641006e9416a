package main

import (
	"context"
	"errors"
	"fmt"
	"path"
	"runtime"
	"runtime/metrics"
	"strings"
	"time"
)

// watch is a context that measures a call each time that it is asked for an
// error, and has one once the call passes a cap.
type watch struct {
	context.Context
	maxTime   time.Duration
	maxMemory uint64

	start, last time.Time
	memory      uint64
	wait        time.Duration // the longest between two questions
	waitEnd     string        // who asked the second
	heap        []metrics.Sample
}

func newWatch(maxTime time.Duration, maxMemory uint64) *watch {
	runtime.GC()
	now := time.Now()
	return &watch{
		Context: context.Background(), maxTime: maxTime, maxMemory: maxMemory, start: now, last: now,
		heap: []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}},
	}
}

func (w *watch) Err() error {
	now := time.Now()
	if wait := now.Sub(w.last); wait > w.wait {
		w.wait, w.waitEnd = wait, asker()
	}
	if now.UnixMilli() != w.last.UnixMilli() {
		metrics.Read(w.heap)
		w.memory = max(w.memory, w.heap[0].Value.Uint64())
	}
	if w.last = now; now.Sub(w.start) > w.maxTime || w.memory > w.maxMemory {
		return errors.New("it passed a cap")
	}
	return nil
}

// finish counts the time since the last question too, and returns the figures.
func (w *watch) finish() (string, error) {
	err := w.Err()
	return fmt.Sprintf("%6.2f s %5d MB %5d ms before %s", w.last.Sub(w.start).Seconds(), w.memory>>20, w.wait.Milliseconds(), w.waitEnd), err
}

// asker names the innermost function of a stage on the stack.
func asker() string {
	callers := make([]uintptr, 16)
	for frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)]); ; {
		frame, more := frames.Next()
		if strings.HasPrefix(frame.Function, "pith/core/internal/") && path.Base(frame.File) != "pace.go" {
			return path.Base(frame.Function)
		} else if !more {
			return "the end"
		}
	}
}
