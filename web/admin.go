package web

import (
	"cmp"
	"strings"

	"numberbaseball/web/internal/admin"
	"numberbaseball/web/internal/server/datadir"
	"numberbaseball/web/internal/server/keys"
)

// AdminLink returns a link that signs one browser in to the admin's pages, within ten minutes.
// A server may be running on config.DataDir. Without a BaseURL, the link goes where that one last listened.
func AdminLink(config Config) (string, error) {
	checked, err := config.settings()
	if err != nil {
		return "", err
	}
	dir := datadir.Dir(checked.DataDir)
	if _, err := keys.Load(dir); err != nil { // no server would ever look in this folder
		return "", err
	}
	token, err := admin.Links{Dir: dir, Now: checked.Now}.Make(checked.Random)
	if err != nil {
		return "", err
	}
	site := cmp.Or(dir.Note(datadir.AddressNote), "http://"+DefaultAddr)
	if checked.baseURL != nil {
		site = checked.baseURL.String()
	}
	return strings.TrimSuffix(site, "/") + "/admin/" + token, nil
}

// SignOutAdmins ends every sign-in to the admin's pages and every unused link, even while a server runs.
func SignOutAdmins(config Config) error {
	dir := datadir.Dir(config.withDefaults().DataDir)
	if _, err := keys.Load(dir); err != nil {
		return err
	}
	return admin.Links{Dir: dir}.SignOutAll()
}
