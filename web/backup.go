package web

import (
	"context"
	"strconv"

	"numberbaseball/web/internal/server/backup"
	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/keys"
	"numberbaseball/web/internal/store"
)

// Backup writes the database and keys of config.DataDir into one file that only its owner
// can read. A server may be running. It replaces an earlier backup, but no other file.
func Backup(ctx context.Context, config Config, file string) error {
	config = config.withDefaults()
	return backup.Write(ctx, datadir.Dir(config.DataDir), file, config.Now())
}

// Restore puts a backup into config.DataDir. It changes nothing if the file is damaged, foreign
// or from a newer release, or if a server is running. It returns the folder where the
// data that it replaced is kept, or "" if there was none. What that data had erased or revoked stays so;
// config.Logger is warned if it is too damaged to tell.
func Restore(ctx context.Context, config Config, file string) (kept string, err error) {
	config = config.withDefaults()
	return backup.Restore(ctx, datadir.Dir(config.DataDir), file, config.Now(), config.Logger)
}

// RotateKeys gives config.DataDir new cookie keys, which a server uses from its next start.
// Cookies made under the latest keep earlier keys still open. The daily game does not change.
// A keep of 0 also ends the admin's sign-ins, at once.
func RotateKeys(config Config, keep int) error {
	if keep < 0 {
		return badSetting("--keep", strconv.Itoa(keep), "give a number from 0 up")
	}
	config = config.withDefaults()
	dir := datadir.Dir(config.DataDir)
	ring, err := keys.Load(dir)
	if err != nil {
		return err
	}
	if ring, err = ring.Rotate(config.Random, keep); err != nil {
		return err
	}
	if err := ring.Save(dir); err != nil || keep > 0 {
		return err
	}
	return SignOutAdmins(config)
}

// CountPlayers returns how many players have something stored in config.DataDir, and how many of
// those have a way to sign in again without their cookie. A server may be running.
func CountPlayers(ctx context.Context, config Config) (players, recoverable int, err error) {
	return store.CountPlayers(ctx, datadir.Dir(config.withDefaults().DataDir).Database())
}
