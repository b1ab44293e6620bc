package i18n

import "numberbaseball/web/model/record"

func koSignIn() SignIn {
	return SignIn{
		Title: "코드로 들어가기", Field: "연결 코드 또는 입장 카드의 코드", Next: "다음",
		WhereCode: "연결 코드는 전에 쓰던 브라우저의 내 기록에서 받을 수 있어요. 복구 링크를 붙여 넣어도 돼요.",
		Code:      "연결 코드", MakeCode: "다른 기기에서 이어 하기", EnterCode: "전에 해 본 적 있어요", Done: "확인",
		CodeLead:    "다른 기기로 QR 코드를 찍거나, 아래 주소에서 코드를 입력해 주세요.",
		CodeLasts:   "한 번만 쓸 수 있어요. 남은 시간",
		CodePrivate: "이 코드를 입력하면 누구나 내 기록을 쓸 수 있어요. 다른 사람에게는 알려 주지 마세요.",
		NotCode:     "연결 코드는 영문과 숫자 8자, 입장 카드는 10자예요.",
		WrongCode:   "없는 코드예요. 잘못 입력하지 않았는지 확인하거나 새 코드를 받아 주세요.",
		Spent:       "이미 썼거나 10분이 지난 코드예요. 내 기록에서 새 코드를 받아 주세요.",

		Brings:    "내 기록과 참가 중인 방을 이 브라우저로 가져와요.",
		OnlyYours: "직접 만든 코드나 링크일 때만 계속해 주세요.",
		Continue:  "이 브라우저에서 이어 하기",
		OrMore:    func(held string) string { return held + " 이상" },
		HasRecord: named("이 브라우저에 기록이 있어요: %s"),
		Mine:      "이것도 내 기록이라면", Merge: "기록 합치기",
		MergeLead: "두 기록을 하나로 합쳐요. 합친 기록은 다시 나눌 수 없어요.",
		NotMine:   "다른 사람의 기록이라면", Switch: "합치지 않고 바꾸기",
		SwitchLead: "두 기록을 따로 둬요. 여기 있던 기록에서는 나가고, 풀던 게임은 지워져요.",
		TwoSeries:  "두 기록 모두 승부가 진행 중이에요. 하나를 끝낸 뒤에 합쳐 주세요.",
		Undecided:  "기록을 합칠지, 합치지 않고 바꿀지 골라 주세요.",
		Stranded:   "이 기록에는 복구 링크가 없어요. 다른 브라우저에 연결해 두지 않았다면 다시 찾을 수 없어요.",

		Card: "입장 카드", Stay: "내 기기예요. 계속 연결해 둘게요", Enter: "들어가기", Leave: "나가기",
		CardLasts:    "브라우저를 닫거나 한 시간 동안 쓰지 않으면 자동으로 나가요.",
		CardCovers:   "이 브라우저에 있던 기록은 잠시 치워 뒀다가, 카드에서 나가면 다시 열려요. 풀던 게임은 지워져요.",
		CardSignsOut: "이 브라우저에 있던 기록에서는 나가요. 그 기록은 복구 링크로 다시 열 수 있어요.",
		WrongCard:    "없는 카드예요. 코드를 다시 확인하거나, 카드가 바뀌었는지 선생님께 여쭤보세요.",
		CardPlayer:   "입장 카드의 기록은 우리 반에 속해 있어서, 반이 없어지면 함께 지워져요. 다른 기기에서도 카드로 들어오고, 기록을 지우려면 선생님께 말씀드리세요.",
		CardEnded:    "입장 카드 연결이 끝났어요. 카드의 코드로 다시 들어올 수 있어요.",
		CardReplaced: "입장 카드가 바뀌었거나 없어져서 연결이 끝났어요. 선생님께 여쭤보세요.",

		SignOut: "이 기기에서 나가기", SignOutAnyway: "그래도 나가기",
		SignOutLead: "이 브라우저에서 닉네임, 메모, 풀던 게임을 지우고 나가요. 서버에 있는 기록은 그대로 남아요.",
		NoWayBack:   "잠깐, 지금 나가면 기록을 잃을 수 있어요.",
		MayBeLost:   "지금은 기록을 확인하거나 저장할 수 없어서, 일부를 잃을 수 있어요.",
		WayBack:     "기록을 잃지 않게 복구 링크 만들기", LeaveChat: "휴대폰 브라우저에서 이어 하기",
		ChatLead:    "채팅 앱 안에서 쌓은 기록은 휴대폰 브라우저에서 보이지 않아요. 기록과 참가 중인 방을 함께 가져가세요. 혼자 풀던 게임은 여기에 남아요.",
		OpenOutside: "휴대폰 브라우저로 열기", CopyLink: "링크 복사하기",
		ChatMenu:  "앱 메뉴에서 ‘다른 브라우저로 열기’를 고르거나, 링크를 복사해서 붙여 넣어도 돼요.",
		SignedOut: "이 기기에서 나갔어요.",
	}
}

func koHoldings() Holdings {
	return Holdings{
		record.HeldGames:        counted("끝낸 게임 %d판"),
		record.HeldChallenges:   counted("도전장 %d개"),
		record.HeldPuzzles:      counted("퍼즐 풀이 %d개"),
		record.HeldPuzzleRating: uncounted("퍼즐 레이팅"),
		record.HeldRuns:         counted("3분 타격전 %d판"),
		record.HeldLessons:      counted("배우기 %d개 단원의 진도"),
		record.HeldSeries:       counted("끝낸 2선승 승부 %d번"),
		record.HeldMatchRating:  uncounted("대결 레이팅"),
		record.HeldSeriesInPlay: counted("진행 중인 2선승 승부 %d개"),
		record.HeldSeats:        counted("참가 중인 방 %d개의 자리"),
		record.HeldAssignments:  counted("과제 답안 %d개"),
		record.HeldClubs:        counted("가입한 모임과 반 %d개"),
		record.HeldClasses:      counted("다른 선생님이 없는 반 %d개와 그 반의 과제·수업 결과"),
		record.HeldCards:        counted("학생 %d명의 입장 카드와 기록 전체"),
		record.HeldReports:      counted("수업 결과 %d개"),
		record.HeldNickname:     uncounted("닉네임"),
		record.HeldRecoveryLink: counted("복구 링크 %d개"),
	}
}
