package text

// Tick is how every stage reports that done of its total units are finished.
// An error from it stops the stage, which returns that error.
type Tick func(done, total int) error

// Unwatched is the Tick of a caller that wants no progress and never cancels.
func Unwatched(_, _ int) error { return nil }

// Pace ticks in step with the work of a stage, and ends the stage if a tick
// fails. It does that by a panic, which Paced recovers, so a loop at any depth
// can be stopped without passing errors up.
type Pace struct {
	Done, Total int // what the next tick reports

	tick   Tick
	credit int
}

// stepsPerTick keeps ticks within a few milliseconds of each other in wasm.
const stepsPerTick = 512

type stopped struct {
	pace *Pace
	err  error
}

// Paced runs work, and returns the error of the tick that stopped it, if any.
func Paced(tick Tick, work func(*Pace)) (err error) {
	pace := &Pace{tick: tick}
	defer func() {
		if cause := recover(); cause != nil {
			stop, ok := cause.(stopped)
			if !ok || stop.pace != pace {
				panic(cause)
			}
			err = stop.err
		}
	}()
	work(pace)
	return nil
}

// Step counts n steps of work, each about that on one byte, token or name.
func (p *Pace) Step(n int) {
	if p.credit -= n; p.credit < 0 {
		p.settle()
	}
}

// Tick is the Tick of a stage that runs within p's. It stops both, and so never returns an error.
func (p *Pace) Tick(_, _ int) error {
	p.Step(stepsPerTick)
	return nil
}

// Unpaced returns the Pace of work that nothing watches.
func Unpaced() *Pace { return &Pace{tick: Unwatched} }

func (p *Pace) settle() {
	for ; p.credit < 0; p.credit += stepsPerTick {
		if err := p.tick(p.Done, p.Total); err != nil {
			panic(stopped{p, err})
		}
	}
}
