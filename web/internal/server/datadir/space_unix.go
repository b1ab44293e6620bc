//go:build linux || darwin || freebsd

package datadir

import "syscall"

// FreeSpace returns how many bytes this user may still write on a folder's disk.
func FreeSpace(folder string) (int64, error) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(folder, &disk)
	return int64(disk.Bavail) * int64(disk.Bsize), err //nolint:unconvert // the fields' types differ between systems
}
