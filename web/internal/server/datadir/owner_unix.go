//go:build unix

package datadir

import (
	"os"
	"syscall"
)

// Chown gives a file that root made to the folder's owner, so that a restore
// under sudo leaves nothing that the service's own user cannot read.
func (d Dir) Chown(path string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	folder, err := os.Stat(string(d))
	if err != nil {
		return err
	}
	owner, ok := folder.Sys().(*syscall.Stat_t)
	if !ok || owner.Uid == 0 {
		return nil
	}
	return os.Lchown(path, int(owner.Uid), int(owner.Gid))
}
