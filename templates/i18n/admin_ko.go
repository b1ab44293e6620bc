package i18n

func koAdmin() Admin {
	return Admin{
		Contact: "문의:",
		Title:   "사이트 관리", SignInLead: "한 번만 쓸 수 있는 링크예요. 로그인하면 이 브라우저에서 하루 동안 사이트를 관리할 수 있어요.",
		SignIn: "로그인", SignOut: "로그아웃",
		Usage:        "이용 현황",
		PlayersToday: "오늘 이용자", GamesToday: "오늘 게임", OpenRooms: "열린 방", Clubs: "모임·반",
		Database: "데이터베이스", LastBackup: "마지막 백업", NoBackup: "아직 없어요",
		BackupFailing: "자동 백업에 실패했어요. 원인은 서버 로그에서 확인해 주세요. 이전 백업은 그대로 두고 계속 다시 시도해요.",
		LastDays:      counted("최근 %d일"), GamesInDays: counted("%d일간 게임"),
		AllModes: "전체", ClassRounds: "단체 퍼즐 · 함께 풀기",
		Day: "날짜", Players: "이용자",
		HowCounted: "게임과 퍼즐은 끝날 때 참가자마다 한 판으로 집계해요. 배우기는 단원을 처음 마칠 때, 3분 타격전은 시작할 때 집계해요.",
	}
}
