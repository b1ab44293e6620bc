package i18n

func koVersus() Versus {
	return Versus{
		Title: "대결", Preview: "처음 만난 상대, 친구, 우리 반, 컴퓨터와 겨뤄 보세요. 가입은 필요 없어요.",
		FriendsLead: "링크만 보내면 돼요", Another: "대결하러 가기",
		Race: "다 함께 · 수업", PairGoOn: "한 기기로 하던 대결 이어서 하기", MoreRooms: "방 코드 입력 · 규칙 설정",
	}
}
