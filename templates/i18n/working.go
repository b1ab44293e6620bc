package i18n

// Working is the wording of a list of clues being read and worked out.
type Working struct {
	ReadAs func(length int) string
}

func enWorking() Working {
	return Working{
		ReadAs: counted("Read as %d digits"),
	}
}

func koWorking() Working {
	return Working{
		ReadAs: counted("%d자리로 읽기"),
	}
}
