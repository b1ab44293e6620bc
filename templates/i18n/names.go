package i18n

// Names is the wording of reporting a name, and of the host's page of names.
type Names struct {
	Report, ReportLead, Send, Sent, NoneHere, Back string

	Gone, OnlySuggested, NotAllowed, OffLadder, SameName, FixedNote string

	Title, Reported, Recent, Replaced, Restricted, Log, None string
	InRoom, InClass, InChallenge, OnLadder, AmongRivals      string
	Reports                                                  func(count int) string

	Replace, ReplaceAsk, NewName, Allow, AllowAsk string
	Restrict, RestrictAsk, Lift, LiftAsk          string
	CloseRoom, CloseRoomAsk                       string
	DeleteChallenge, DeleteChallengeAsk           string
	Dismiss, DismissAsk                           string

	WholeSite                                         string
	SuggestedOnly, SuggestedOnlyAsk, NowSuggestedOnly string
	AnyNames, AnyNamesAsk, NowAnyNames                string
}

func enNames() Names {
	return Names{
		Report: "Report a name", ReportLead: "Pick the name that is abusive. The site’s host will see it, but not who reported it.",
		Send: "Report this name", Sent: "Thank you. The site’s host will see your report.",
		NoneHere: "Nobody else’s name is shown there.", Back: "Go back",

		Gone:          "That name is no longer there.",
		OnlySuggested: "The site’s host allows only suggested nicknames. Go back, reload the page and use the one that it offers.",
		NotAllowed:    "The site’s host does not allow that nickname. Go back and choose another.",
		OffLadder:     "The site’s host has taken you off the ladder. You can still play.",
		SameName:      "The new name must differ from the old one.",
		FixedNote:     "the site’s host allows only suggested ones",

		Title: "Names", Reported: "Reported names", Recent: "Recent names", Replaced: "Names out of use", Restricted: "Restricted players",
		Log: "What was done", None: "None.",
		InRoom: "Room", InClass: "Class report", InChallenge: "Challenge", OnLadder: "Ladder", AmongRivals: "Duels",
		Reports: func(count int) string { return plural(count, "report") },

		Replace: "Replace everywhere", NewName: "New name",
		ReplaceAsk: "Replace this name wherever it is shown, whoever holds it? Nobody can take it again.",
		Allow:      "Allow again", AllowAsk: "Let players take this name again?",
		Restrict:    "Restrict the player",
		RestrictAsk: "Keep this player to suggested names and off the ladder? All their names become a suggested one.",
		Lift:        "Lift the restriction", LiftAsk: "Let this player choose a name and join the ladder again?",
		CloseRoom: "Close the room", CloseRoomAsk: "Close this room for everyone in it? It cannot be opened again.",
		DeleteChallenge: "Delete the challenge", DeleteChallengeAsk: "Delete this challenge? Its link stops working for good.",
		Dismiss: "Dismiss the report", DismissAsk: "Leave the name as it is, and remove the report?",

		WholeSite:     "The whole site",
		SuggestedOnly: "Allow only suggested names", NowSuggestedOnly: "Only suggested names are allowed.",
		SuggestedOnlyAsk: "Keep everyone to suggested names from now on? Names that are already shown stay.",
		AnyNames:         "Allow any name", AnyNamesAsk: "Let players type their own names again?", NowAnyNames: "Players can type their own names.",
	}
}

func koNames() Names {
	return Names{
		Report: "닉네임 신고", ReportLead: "불쾌한 닉네임을 골라 주세요. 운영자에게 전달되고, 누가 신고했는지는 남지 않아요.",
		Send: "이 닉네임 신고하기", Sent: "고마워요. 운영자에게 신고를 전달했어요.",
		NoneHere: "신고할 수 있는 다른 사람의 닉네임이 없어요.", Back: "돌아가기",

		Gone:          "그 닉네임은 이제 없어요.",
		OnlySuggested: "운영자가 추천 닉네임만 쓰도록 했어요. 뒤로 가서 새로고침한 다음, 채워진 닉네임을 써 주세요.",
		NotAllowed:    "운영자가 막아 둔 닉네임이에요. 뒤로 가서 다른 닉네임을 적어 주세요.",
		OffLadder:     "운영자가 순위표에 오르지 못하게 했어요. 대결은 계속할 수 있어요.",
		SameName:      "원래 닉네임과 다르게 적어 주세요.",
		FixedNote:     "운영자 설정으로 추천 닉네임만 쓸 수 있어요",

		Title: "닉네임 관리", Reported: "신고된 닉네임", Recent: "최근 닉네임", Replaced: "막아 둔 닉네임", Restricted: "제한된 이용자",
		Log: "처리 기록", None: "없어요.",
		InRoom: "방", InClass: "수업 결과", InChallenge: "도전장", OnLadder: "순위표", AmongRivals: "1:1 대결",
		Reports: counted("신고 %d건"),

		Replace: "모든 곳에서 바꾸기", NewName: "새 닉네임",
		ReplaceAsk: "이 닉네임을 쓰는 사람 모두의 닉네임을 바꿀까요? 앞으로 아무도 이 닉네임을 쓸 수 없어요.",
		Allow:      "다시 허용하기", AllowAsk: "이 닉네임을 다시 쓸 수 있게 할까요?",
		Restrict:    "이용자 제한하기",
		RestrictAsk: "추천 닉네임만 쓰게 하고 순위표에서 뺄까요? 이 사람이 쓰던 닉네임은 모두 추천 닉네임으로 바뀌어요.",
		Lift:        "제한 풀기", LiftAsk: "다시 닉네임을 직접 정하고 순위표에 오를 수 있게 할까요?",
		CloseRoom: "방 닫기", CloseRoomAsk: "이 방을 닫을까요? 모두 나가게 되고, 다시 열 수 없어요.",
		DeleteChallenge: "도전장 삭제하기", DeleteChallengeAsk: "이 도전장을 삭제할까요? 링크가 더는 열리지 않고, 되돌릴 수 없어요.",
		Dismiss: "신고 넘기기", DismissAsk: "닉네임은 그대로 두고 신고만 지울까요?",

		WholeSite:     "사이트 전체",
		SuggestedOnly: "추천 닉네임만 허용하기", NowSuggestedOnly: "지금은 추천 닉네임만 쓸 수 있어요.",
		SuggestedOnlyAsk: "이제부터 모두 추천 닉네임만 쓰게 할까요? 이미 보이는 닉네임은 그대로 남아요.",
		AnyNames:         "직접 입력 허용하기", AnyNamesAsk: "다시 닉네임을 직접 적을 수 있게 할까요?", NowAnyNames: "지금은 누구나 닉네임을 직접 적을 수 있어요.",
	}
}
