//go:build !linux

package rig

import "os"

// peakMemory only lets the package build: [New] refuses every system but Linux.
func peakMemory(*os.ProcessState) Bytes { return 0 }
