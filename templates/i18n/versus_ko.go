package i18n

func koVersus() Versus {
	return Versus{
		Title: "대결", Preview: "처음 만난 상대, 친구, 우리 반, 컴퓨터와 겨뤄 보세요. 가입은 필요 없어요.",
		Race: "다 함께 · 수업", Pair: "한 기기로", Another: "대결하러 가기",
	}
}
