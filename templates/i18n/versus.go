package i18n

// Versus is the wording of the page that gathers the matches.
type Versus struct {
	Title, Preview      string
	Race, Pair, Another string
}
