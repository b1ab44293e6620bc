package bot

// steps are the requests that are still to be answered, in order.
type steps []func() error

// Step sends the next request, or the one that got no answer.
func (s *steps) Step() error {
	err := (*s)[0]()
	if err == nil {
		*s = (*s)[1:]
	}
	return err
}

// Over reports whether every request has been answered.
func (s *steps) Over() bool { return len(*s) == 0 }

// Script is a [Lesson] or [Homework]: steps that outlast a restart, and a check that none was lost.
type Script interface {
	Step() error
	Over() bool
	Acknowledged() int
	Audit() error
	Close()
}

func playThrough(script Script) error {
	defer script.Close()
	for !script.Over() {
		if err := script.Step(); err != nil {
			return err
		}
	}
	return script.Audit()
}
