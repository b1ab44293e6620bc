//go:build !linux

package solverbench

import "os"

func peakMemory(*os.ProcessState) string { return "measured only on Linux" }
