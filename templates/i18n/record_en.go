package i18n

func enRecord() Record {
	return Record{
		Behind:      "Your record is behind. This result will be saved soon.",
		Unavailable: "The database can’t be used right now. Try again in a moment.",
	}
}
