package i18n

// Working is the wording of a list of clues being read and worked out.
type Working struct {
	ReadAs func(length int) string
	Title  string
	Answer func(code string) string
}
