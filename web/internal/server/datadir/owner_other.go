//go:build !unix

package datadir

// Chown has nothing to do where a file inherits its folder's access rules.
func (Dir) Chown(string) error { return nil }
