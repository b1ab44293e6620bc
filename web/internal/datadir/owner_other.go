//go:build !unix

package datadir

// Adopt has nothing to do where a file inherits its folder's access rules.
func (Dir) Adopt(string) error { return nil }
