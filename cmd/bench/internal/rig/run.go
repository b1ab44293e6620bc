package rig

import (
	"context"
	"fmt"
	"os/exec"
)

// Baseball is the path of the binary that is measured.
func (r *Rig) Baseball() string { return r.baseball }

// RunOnOneThread runs a program to its end, and returns what it printed, with its CPU time and peak memory.
func RunOnOneThread(ctx context.Context, command ...string) ([]byte, Usage, error) {
	process := exec.CommandContext(ctx, command[0], command[1:]...)
	process.Env = []string{"GOMAXPROCS=1", "OMP_NUM_THREADS=1"}
	output, err := process.Output()
	if err != nil {
		return nil, Usage{}, fmt.Errorf("%v: %w", process, err)
	}
	state := process.ProcessState
	return output, Usage{CPU: state.UserTime() + state.SystemTime(), Peak: peakMemory(state)}, nil
}
