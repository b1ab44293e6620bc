package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"
)

// figure is one line of the report.
type figure struct {
	name, value string
	target      string // empty for a figure that only informs
	met         bool
}

func note(name, format string, values ...any) figure {
	return figure{name: name, value: fmt.Sprintf(format, values...)}
}

func (f figure) against(target string, met bool) figure {
	f.target = target
	f.met = met
	return f
}

// report prints the figures, and returns an error that names each one that missed its target.
func report(out io.Writer, figures []figure) (missed error) {
	for _, f := range figures {
		verdict := ""
		if f.met {
			verdict = "  [ok: " + f.target + "]"
		} else if f.target != "" {
			verdict = "  [MISSED: " + f.target + "]"
			missed = errors.Join(missed, fmt.Errorf("missed a target: %s", f.name))
		}
		fmt.Fprintf(out, "%-45s %s%s\n", f.name, f.value, verdict)
	}
	return missed
}

// times are the waits that players saw.
type times []time.Duration

// percentile returns the least time that is no less than that share of them.
func (t times) percentile(percent int) time.Duration {
	if len(t) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(t))[(len(t)*percent+99)/100-1]
}

func (t times) String() string {
	ms := func(percent int) float64 { return t.percentile(percent).Seconds() * 1000 }
	return fmt.Sprintf("median %.1f ms, p99 %.1f ms, slowest %.1f ms of %d", ms(50), ms(99), ms(100), len(t))
}

func micros(d time.Duration) string { return fmt.Sprintf("%.1f µs", d.Seconds()*1e6) }
