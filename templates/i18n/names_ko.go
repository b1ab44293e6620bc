package i18n

func koNames() Names {
	return Names{
		Complain: "닉네임 신고", ComplainLead: "불쾌한 닉네임을 골라 주세요. 운영자에게 전달되고, 누가 신고했는지는 남지 않아요.",
		Send: "이 닉네임 신고하기", Sent: "신고를 운영자에게 전달했어요. 알려 줘서 고마워요.",
		NoneHere: "신고할 수 있는 닉네임이 없어요.",

		Gone:          "그 닉네임은 이미 바뀌었거나 사라졌어요.",
		OnlySuggested: "추천 닉네임만 쓸 수 있어요. 채워진 닉네임을 쓰거나 칸을 비워 주세요.",
		NoRenaming:    "이 사이트에서는 추천 닉네임만 쓸 수 있어서, 선수의 닉네임을 직접 적을 수 없어요.",
		NotAllowed:    "운영자가 막아 둔 닉네임이에요. 바꿔 주세요.",
		Obscene:       "욕설로 보이는 닉네임이에요. 다른 닉네임을 쓰거나 운영자에게 허용을 요청해 주세요.",
		Phone:         "다른 사람도 보는 닉네임이라 전화번호는 넣을 수 없어요.",
		Link:          "다른 사람도 보는 닉네임이라 링크는 넣을 수 없어요.",
		OffLadder:     "운영자가 제한해서 순위표에 오를 수 없어요. 대결은 계속할 수 있어요.",
		SameName:      "새 닉네임은 원래 닉네임과 달라야 해요.",
		FixedNote:     "사이트에서 정해 줘요",

		Title: "닉네임 관리", Complaints: "신고된 닉네임", Recent: "최근 닉네임", Replaced: "막아 둔 닉네임", Restricted: "제한된 이용자",
		Log: "처리 기록", None: "아직 없어요.", Done: "처리했어요.", Unchanged: "이미 처리한 일이에요.",
		InRoom: "방", InClub: "모임·반", AmongRivals: "1:1 대결",
		Times: counted("신고 %d건"),

		Replace: "모든 곳에서 바꾸기", NewName: "새 닉네임",
		ReplaceAsk: "누가 쓰고 있든 이 닉네임을 모두 바꿀까요? 앞으로는 아무도 쓸 수 없어요.",
		Allow:      "허용하기", AllowAsk: "이 닉네임을 다시 쓸 수 있게 할까요?",
		AllowOne: "닉네임 허용", AllowThis: "이 닉네임 허용하기", Erased: "(지워짐)",
		AllowLead:   "공개 닉네임과 여럿이 하는 방에는 욕설, 전화번호, 링크를 쓸 수 없어요. 평범한 닉네임이 막혔다면 여기에 적어 주세요.",
		Restrict:    "이용자 제한하기",
		RestrictAsk: "이 이용자가 추천 닉네임만 쓰게 하고 순위표에서 뺄까요? 쓰던 닉네임도 모두 추천 닉네임으로 바뀌어요.",
		Lift:        "제한 풀기", LiftAsk: "이 이용자가 다시 닉네임을 직접 적고 순위표에 오를 수 있게 할까요?",
		CloseRoom: "방 닫기", CloseRoomAsk: "이 방을 닫을까요? 모두 방에서 나가게 되고, 다시 열 수 없어요.",
		DeleteChallenge: "도전장 지우기", DeleteChallengeAsk: "이 도전장을 지울까요? 링크가 더는 열리지 않고, 되돌릴 수 없어요.",
		Dismiss: "신고 지우기", DismissAsk: "닉네임은 그대로 두고 신고만 지울까요?",

		WholeSite:        "사이트 전체",
		NowSuggestedOnly: "지금은 추천 닉네임만 쓸 수 있어요.",
		SuggestedOnlyAsk: "이제부터 모든 이용자가 추천 닉네임만 쓰게 할까요? 이미 쓰고 있는 닉네임은 그대로 남아요.",
		AnyNames:         "직접 적기 허용하기", AnyNamesAsk: "다시 닉네임을 직접 적을 수 있게 할까요?", NowAnyNames: "지금은 닉네임을 직접 적을 수 있어요.",
	}
}
