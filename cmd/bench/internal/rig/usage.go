package rig

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// Bytes is an amount of memory.
type Bytes int64

// MiB is 1,048,576 bytes.
const MiB Bytes = 1 << 20

func (b Bytes) String() string { return fmt.Sprintf("%.1f MiB", float64(b)/float64(MiB)) }

// tick is the unit of CPU time in /proc, on every architecture that Go supports.
const tick = 10 * time.Millisecond

// Usage is what a process has used so far, and what it holds now.
type Usage struct {
	CPU            time.Duration // user and system
	Memory, Peak   Bytes         // resident, the program's own pages included
	Private        Bytes         // resident without those, which the kernel can drop and read again
	Threads, Files int
}

// Usage reads the running server's.
func (s *Server) Usage() (Usage, error) {
	dir := "/proc/" + strconv.Itoa(s.process.Process.Pid)
	stat, statErr := os.ReadFile(dir + "/stat")
	status, statusErr := os.ReadFile(dir + "/status")
	files, filesErr := os.ReadDir(dir + "/fd")
	if err := errors.Join(statErr, statusErr, filesErr); err != nil {
		return Usage{}, fmt.Errorf("read the server's usage: %w", err)
	}
	usage, err := parseUsage(string(stat), string(status))
	usage.Files = len(files)
	return usage, err
}

func parseUsage(stat, status string) (Usage, error) {
	// The program's name, in brackets, may hold spaces. utime and stime are the 12th and 13th after it.
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	if len(fields) < 13 {
		return Usage{}, fmt.Errorf("no CPU time in %q", stat)
	}
	var faults error
	number := func(name, text string) (n int64) {
		if _, err := fmt.Sscan(text, &n); err != nil {
			faults = errors.Join(faults, fmt.Errorf("no %s in /proc: has the server ended?", name))
		}
		return n
	}
	line := func(name string) int64 {
		_, rest, _ := strings.Cut(status, "\n"+name+":")
		return number(name, rest)
	}
	usage := Usage{
		CPU:    time.Duration(number("utime", fields[11])+number("stime", fields[12])) * tick,
		Memory: Bytes(line("VmRSS") << 10), Peak: Bytes(line("VmHWM") << 10), Private: Bytes(line("RssAnon") << 10),
		Threads: int(line("Threads")),
	}
	return usage, faults
}

// CPUDuring returns the CPU time that the server takes while load runs.
func (s *Server) CPUDuring(load func() error) (time.Duration, error) {
	before, err := s.Usage()
	if err != nil {
		return 0, err
	}
	if err := load(); err != nil {
		return 0, err
	}
	after, err := s.Usage()
	return after.CPU - before.CPU, err
}
