package i18n

import "strconv"

func koMatch() Match {
	return Match{
		Duel: "1:1 대결", Race: "다 함께 대결", Me: "나", Computer: "컴퓨터",
		Player:     counted("%d번 선수"),
		PickSecret: "상대가 맞힐 숫자", Hide: "이 숫자로 하기", Random: "랜덤",
		PickSecretOf: named("%s의 숫자"),
		SetupLead:    "상대가 맞힐 숫자를 정해 주세요", LookAway: "상대는 잠깐 화면을 보지 말아 주세요.",
		MySecret: "내 숫자", Ready: "준비 완료", Choosing: "준비 중",
		Inning: func(inning int, bottom bool) string {
			if bottom {
				return strconv.Itoa(inning) + "회 말"
			}
			return strconv.Itoa(inning) + "회 초"
		},
		YourTurn: "내 차례예요", TurnOf: named("%s 차례예요"),
		YourLastAtBat: "마지막 타석. 맞히면 무승부예요!", LastAtBat: "마지막 타석. 못 맞히면 끝나요!",
		Won: "이겼어요!", Lost: "이번 판은 졌어요", Drawn: "무승부예요",
		YouResigned: "기권했어요.", YouTimedOut: "제한 시간을 넘겼어요.",
		Winner: named("%s 승리!"), Resigned: named("%s의 기권으로 끝났어요."), TimedOut: named("%s의 시간 초과로 끝났어요."),
		YouMadeNoMove: "내 차례에 던지지 않아 끝났어요.", MadeNoMove: named("%s 쪽에서 던지지 않아 끝났어요."),
		YouStayedAway: "내 차례에 3분 넘게 자리를 비웠어요.", StayedAway: named("%s 님이 돌아오지 않아 끝났어요."),
		BothHit: counted("%d회에 둘 다 맞혔어요."), NobodyHit: counted("%d회까지 아무도 맞히지 못했어요."),
		Resign: "기권", ResignAsk: "이번 판을 기권할까요?", Rematch: "재대결",

		Versus: "컴퓨터와 1:1 대결", VersusLead: "서로 숫자를 숨기고 번갈아 던져요. 컴퓨터도 단서만 보고 풀어요.", Level: "난이도",
		Easy: "쉬움", Normal: "보통", Perfect: "완벽",
		Pair: "한 기기로 둘이서", Begin: "대결 시작", GoOn: "하던 대결 이어서 하기",
		Anew: "새 대결", LostDuel: "저장된 대결이 손상됐거나 만료됐어요. 새로 시작해 주세요.",
		NoDuel:    "진행 중인 대결이 없어요. 새로 시작해 주세요.",
		OutOfTurn: "아직 상대 차례예요.", NotStarted: "아직 경기가 시작되지 않았어요.",
		SecretSet: "대결이 시작된 뒤에는 숫자를 바꿀 수 없어요.", SeatDone: "이번 판은 이미 마쳤어요. 다른 선수들을 기다려 주세요.",
		NotHere: "이 대결에서는 할 수 없는 동작이에요.",
	}
}

func koVersus() Versus {
	return Versus{
		Title: "대결", Preview: "처음 만난 상대, 친구, 우리 반, 컴퓨터와 겨뤄 보세요. 가입은 필요 없어요.",
		Race: "다 함께 · 수업", Pair: "한 기기로", Another: "대결하러 가기",
	}
}
