package i18n

import "time"

func koMoment() Moment {
	return Moment{
		HomeRuns:     []string{"그라운드 홈런!", "홈런!", "대형 홈런!", "장외 홈런!"},
		Best:         "내 최고 기록을 깼어요",
		Milestone:    counted("%d일 연속 달성!"),
		WeekWon:      named("지난주 %s 우승!"),
		PerfectTakes: counted("완벽하게 풀면 %d번"),
		Sound:        "소리와 진동",

		Unplayed: "아직 안 풀었어요", DailyWaits: "오늘은 모두가 같은 숫자를 풀어요",
		Month: func(t time.Time) string { return t.Format("2006년 1월") },
	}
}
