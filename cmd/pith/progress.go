package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

// progress draws a bar for a batch that takes more than a moment. It draws
// nothing unless standard error is a terminal that the results do not go to.
type progress struct {
	terminal io.Writer
	total    int64 // bytes of input, or 0 if unknown
	done     int64
	lines    int
	due      time.Time
	drawn    bool
}

func newProgress(paths []string, std streams) *progress {
	p := &progress{due: time.Now().Add(time.Second / 2)}
	if isTerminal(std.err) && !isTerminal(std.out) {
		p.terminal = std.err
	}
	count := func(info os.FileInfo, err error) {
		if err == nil && info.Mode().IsRegular() {
			p.total += info.Size()
		}
	}
	for _, path := range paths {
		count(os.Stat(path))
	}
	if file, ok := std.in.(*os.File); ok && len(paths) == 0 {
		count(file.Stat())
	}
	return p
}

// advance counts one more line, of the given size.
func (p *progress) advance(bytes int) {
	p.lines, p.done = p.lines+1, p.done+int64(bytes)
	if p.terminal == nil || time.Now().Before(p.due) {
		return
	}
	const width = 30
	bar := ""
	if p.total > 0 {
		percent := int(min(100, 100*p.done/p.total))
		bar = fmt.Sprintf("[%-*s] %3d%%  ", width, strings.Repeat("#", percent*width/100), percent)
	}
	fmt.Fprintf(p.terminal, "\r%s%d lines", bar, p.lines)
	p.due, p.drawn = time.Now().Add(time.Second/10), true
}

func (p *progress) erase() {
	if p.drawn {
		fmt.Fprint(p.terminal, "\r\x1b[K")
	}
}
