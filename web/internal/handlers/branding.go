package handlers

import (
	"numberbaseball/static"
	"numberbaseball/templates"
	"numberbaseball/templates/i18n"
)

// Branding is what the admin says of the site. Each part may be empty.
type Branding = templates.Branding

func newPages(d Dependencies) *pages {
	catalog := i18n.NewCatalog()
	if d.Branding.Name != "" {
		for _, language := range catalog.All() {
			language.Site.Name = d.Branding.Name
		}
	}
	return &pages{catalog: catalog, assets: static.Load(), basePath: d.BasePath, baseURL: d.BaseURL, branding: d.Branding, zone: d.Zone}
}
