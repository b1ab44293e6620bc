package i18n

func koRecord() Record {
	return Record{
		Behind:      "기록 저장이 늦어지고 있어요. 결과는 곧 다시 저장할게요.",
		Unavailable: "지금은 저장소를 쓸 수 없어요. 잠시 후에 다시 해 주세요.",
	}
}
