package i18n

import "strings"

func koRoom() Room {
	return Room{
		Preview:   "대결에 초대받았어요. 링크를 열면 바로 들어갈 수 있어요.",
		Nickname:  "닉네임",
		Moods:     strings.Fields("번개 불꽃 강철 황금 무적 전설의 날쌘 침착한 용감한 행운의 괴물 신인"),
		Positions: strings.Fields("투수 포수 타자 유격수 중견수 에이스 거포 마무리 대타 감독"),
		TurnClock: "1:1 대결: 한 차례 제한 시간", RoundClock: "다 함께 대결: 한 판 제한 시간", NoClock: "없음",
		Seconds: counted("%d초"), Minutes: counted("%d분"),
		Code: "방 코드", Enter: "입장",

		Invite: "초대 링크 보내기", Invitation: "같이 한 판 해요!", Join: "참가하기", Watching: "관전 중이에요",
		Rival: "상대", Departed: "나간 선수", Host: "방장",
		AwaitRival: "친구가 들어오기를 기다리고 있어요", AwaitSecret: "상대가 숫자를 고르고 있어요",
		AwaitHost: "방장이 시작하기를 기다리고 있어요", AwaitPlayers: "두 명 이상 모이면 시작할 수 있어요",
		AwaitOthers: "다른 선수들이 마치기를 기다리고 있어요.", NextRound: "다음 판부터 참가해요", SittingOut: "경기가 진행 중이에요",
		Refresh: "새로고침", TimeLeft: "남은 시간",
		InvitedBy:    named("%s 님이 대결을 신청했어요"),
		WantsRematch: named("%s 님이 재대결을 원해요."),
		AwaitRematch: "상대가 재대결을 받아 주기를 기다리고 있어요.", RivalLeft: "상대가 방을 나갔어요.",
		Series: "상대 전적",
		Wins:   counted("%d승"),

		Round:   func(n int) string { return koNth(n) + " 판" },
		Players: counted("선수 %d명"), Points: counted("%d점"), Place: counted("%d위"),
		InRoom:    counted("방에 있는 사람 %d명"),
		Standings: "종합 순위", RoundOver: "이번 판이 끝났어요",
		Start: "경기 시작", StartNext: "다음 판 시작",
		End: "이번 판 끝내기", EndAsk: "아직 푸는 선수가 있어요. 지금 끝낼까요?",
		Ranked:    counted("이번 판 %d위예요!"),
		ByForfeit: "기권승",
		Finished:  "이번 판은 여기까지예요", Resigned: "기권함",

		EachTurn: named("한 차례 %s"), EachRound: named("한 판 %s"),
		Loopback: "이 주소는 이 컴퓨터에서만 열려요. 다른 사람과 하려면 서버의 네트워크 주소로 접속해 주세요.",
		Away:     named("%s 님의 접속이 끊겼어요."), Gone: named("%s 님이 돌아오지 않아요"),
		ClockHeld: "두 사람 모두 화면을 보면 시간이 흐르기 시작해요.", ClaimIn: "대결을 끝낼 수 있을 때까지",
		GoneLead: "3분을 기다렸어요. 기권승을 받거나 기록 없이 무효로 할 수 있어요. 더 기다려도 돼요.",
		TakeWin:  "기권승 받기", CallOff: "무효로 하기", CalledOff: "지난 대결은 기록 없이 무효가 됐어요.",

		Details: "방 정보", Back: "경기로 돌아가기", Screen: "큰 화면", Rename: "바꾸기",
		Lock: "방 잠그기", PlayNext: "다음 판에 선수로 참가", Claim: "방장 이어받기",
		Remove:    "내보내기",
		RemoveAsk: named("%s 님을 내보낼까요? 스스로 다시 들어올 수는 없어요."),
		Leave:     "방 나가기", LeaveAsk: "방을 나갈까요? 진행 중인 판은 기권 처리돼요.",
		Carry:     "다른 브라우저에서 이어 하기",
		CarryLead: "카카오톡 안에서 열었나요? 연결 코드로 자리와 기록을 다른 브라우저에 옮길 수 있어요.",
		LastRound: "지난 판 복기",

		Unknown: "그런 방이 없어요. 방 코드를 다시 확인해 주세요.", Expired: "하루 동안 아무도 쓰지 않았거나 운영자가 닫은 방이에요. 새 방을 만들어 주세요.",
		NotCode: "방 코드는 영문과 숫자 6자리예요. 다시 확인해 주세요.", NoCode: "방 코드를 입력해 주세요.",
		Full: "방이 가득 찼어요. 관전은 할 수 있어요.", Locked: "방장이 방을 잠갔어요. 관전은 할 수 있어요.",
		Removed: "방장이 내보내서 이 방에 참가할 수 없어요.", NotMember: "먼저 방에 참가해 주세요.",
		NotHost: "방장만 할 수 있어요.", HostPresent: "방장이 아직 방에 있어요.", TooFew: "선수가 두 명 이상이어야 시작할 수 있어요.",
		NotSeated: "이번 판에는 자리가 없어요. 다음 판부터 참가해요.", TimeUp: "제한 시간이 끝났어요.",
		CannotRemove: "지금은 그 선수를 내보낼 수 없어요.",
		NoName:       "닉네임에 보이는 글자를 넣어 주세요.", BadKind: "1:1 대결과 다 함께 대결 중에서 골라 주세요.", BadClock: "고를 수 없는 제한 시간이에요.",
		NameTooLong:  counted("닉네임은 %d자까지 쓸 수 있어요."),
		TooMany:      counted("이미 방 %d개에 참가 중이에요. 한 곳에서 나온 뒤에 만들어 주세요."),
		LookAlike:    "방 코드에는 0, 1, 2, 5, 8, B, G, I, L, O, Q, S, U, V, Z가 들어가지 않아요. 다시 확인해 주세요.",
		RivalPresent: "상대가 자기 차례에 3분 넘게 자리를 비워야 대결을 끝낼 수 있어요.",
		TooManyMade:  "이 네트워크에서 방을 너무 많이 만들었어요. 잠시 후에 다시 만들거나 이미 있는 방에 들어가 주세요.",
		Crowded:      "접속자가 너무 많아요. 잠시 후에 다시 들어와 주세요.",
	}
}
