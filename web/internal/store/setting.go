package store

// The names in site_settings.
const (
	zoneSetting          = "usage-zone"
	suggestedOnlySetting = "suggested-names-only"
)

// setting returns "" for one that was never set.
func (c *conn) setting(name string) (string, error) {
	return one(c, column[string], `SELECT coalesce(max(value), '') FROM site_settings WHERE name = $1`, name)
}

func (c *conn) setSetting(name, value string) error {
	return c.exec(`INSERT OR REPLACE INTO site_settings (name, value) VALUES ($1, $2)`, name, value)
}
