package i18n

import "strings"

func koWeek() Week {
	return Week{
		ThisWeek: "이번 주", ToThisWeek: "이번 주로 돌아가기", Nobody: "이때는 푼 사람이 없어요.", Points: "점수",
		Weekdays: strings.Fields("월 화 수 목 금 토 일"),
		Scoring:  paired("칸의 숫자는 시도 횟수예요. %d에서 그만큼 뺀 값이 점수이고, 가장 잘한 %d일만 더해요."),
		Play:     "오늘의 문제 풀기", Share: "순위표 공유하기", AllGames: "오늘의 문제 풀이 구경하기", EarlierDays: "날짜별 풀이",
		Winners: "지난 우승자", Bests: "멤버별 최고 기록",
		NoWeek:   "그런 주는 없어요. 2026-12-28처럼 이미 지난 월요일을 적어 주세요.",
		Finished: paired("%[2]d명 중 %[1]d명이 풀었어요"),
		DayPlace: counted("일간 %d위"), WeekPlace: counted("주간 %d위"),
	}
}
