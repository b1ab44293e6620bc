package i18n

import "fmt"

func koRivals() Rivals {
	return Rivals{
		Find: "상대 찾기", BackToSeries: "하던 승부로 돌아가기",
		Rating: "레이팅", Provisional: "임시", Ladder: "순위표", Terms: "3자리 · 한 차례 1분 · 2선승",
		ToSettle:   "레이팅전을 스무 번쯤 하면 정식 레이팅이 되고, 오래 쉬면 다시 임시가 돼요.",
		WaitingNow: counted("지금 %d명이 기다리고 있어요"),

		Searching: "상대를 찾고 있어요", Alone: "지금 기다리는 사람은 나뿐이에요.", StopWaiting: "그만 기다리기",
		First:     "경기가 취소돼서 맨 앞 순서로 기다려요.",
		Others:    counted("%d명이 함께 기다리고 있어요."),
		Playing:   counted("%d명은 경기 중이에요."),
		Meanwhile: "기다리는 동안", Computer: "컴퓨터와 대결하기", ComputerNote: "레이팅은 그대로이고, 상대 찾기는 멈춰요.",
		Puzzle: "퍼즐 풀기", PuzzleNote: "푸는 동안에도 상대를 계속 찾아요.", PuzzleGoal: "모든 줄에 맞는 숫자는 하나뿐이에요.",
		Misfit: func(row int) string { return koRows(row) + "과 맞지 않아요. 다시 해 보세요." },

		Rated: "레이팅전", Unrated: "친선전", Score: "스코어",
		Capped:       "같은 상대와는 하루 세 번까지만 레이팅에 반영돼요.",
		Game:         counted("%d차전"),
		AwaitArrival: "상대가 들어오기를 기다리고 있어요", NextGame: "다음 판", IfAbsent: "상대가 오지 않아도 레이팅은 그대로예요.",
		AgreeInTime: "1분 안에 ‘다음 판’을 눌러 주세요.", AwaitNext: "상대가 준비되면 다음 판이 시작돼요.",
		ClockRuns: "하던 승부의 남은 시간이 줄고 있어요. 이 복기는 나중에 내 기록에서도 볼 수 있어요.",
		Won:       "최종 승리!", Lost: "이번 승부는 졌어요", Drawn: "최종 무승부예요",
		YouWalked: "시간 안에 이어 가지 않아 기권패했어요.", BothWalked: "둘 다 이어 가지 않아 지금 스코어로 끝났어요.",
		Walked: named("%s 님이 도중에 나갔어요."), Offers: "상대가 레이팅전을 제안했어요.",
		Off: "경기가 취소됐어요", RivalAbsent: "상대가 오지 않았어요.", YouAbsent: "시간 안에 준비하지 못했어요.",
		NoSecret: "상대가 시간 안에 숫자를 정하지 않았어요.", YouLeft: "도중에 방을 나왔어요.", Merged: "두 선수의 기록이 하나로 합쳐졌어요.",
		NoChange: "레이팅은 그대로예요.", Unplayed: "한쪽이 한 번도 던지지 않아 내 레이팅은 그대로예요.",
		OtherSeries: "둘 중 한 명이 다른 승부를 하고 있어요. 끝난 뒤에 다시 해 주세요.",
		Requeued:    "맨 앞 순서로 다시 상대를 찾아요.", NewRival: "새 상대 찾기", BackToQueue: "다시 기다리기",
		Offer: "레이팅전 제안하기", Accept: "레이팅전 수락하기", Offered: "레이팅전을 제안했어요.", Retract: "제안 취소",
		OfferTerms:   "도중에 나가면 져요.",
		LeaveAsk:     "방을 나갈까요? 지금 나가면 이번 승부 전체가 패배로 기록돼요.",
		ResignAsk:    "이번 판을 기권할까요? 상대가 1승을 가져가요.",
		ClockSettles: "레이팅전에서는 상대가 제한 시간 안에 돌아오지 않으면 자동으로 내가 이겨요.",

		LadderLead: "최근 30일 안에 레이팅전을 한 선수 중 공개를 선택한 선수의 정식 레이팅이에요.",
		NobodyYet:  "아직 아무도 없어요. 1위 자리가 비어 있어요.", Player: "선수", Place: "순위",
		OwnPlace:    paired("%[2]d명 중 %[1]d위예요."),
		WouldBe:     paired("순위표에 오르면 %[2]d명 중 %[1]d위예요."),
		NoSeriesYet: "아직 레이팅전을 하지 않았어요.", Unlisted: "나에게만 보여요.", Inactive: "레이팅전을 한 번 하면 다시 순위표에 올라요.",
		Listed: "순위표 공개를 선택했어요", ListMe: "순위표에 올리기", Unlist: "순위표에서 내리기",
		ListNote:     "순위표는 누구나 볼 수 있고 검색에도 나올 수 있어요. 정식 레이팅이 되면 이 닉네임으로 올라가요.",
		SeriesColumn: "경기", LadderPreview: "대결 레이팅이 가장 높은 선수들이에요. 상대를 찾아 순위에 도전해 보세요.",

		Heading: "상대 전적", Erased: "떠난 선수", Curve: "대결 레이팅 변화",
		Against: named("vs\u00a0%s"), SeriesScore: named("레이팅전 %s"),
		Survives: paired("양쪽 모두 대결 레이팅이 있어요. %d점이 남고 %d점은 사라져요. 레이팅전을 더 많이 한 쪽이 남고, 같으면 가져오는 쪽이 남아요."),

		Review: "대결 복기", Preview: "양쪽의 수를 회별로 돌아봐요.", Innings: "회별 기록",
		BySkill:  named("실력으로 갈린 경기였고, 승부처는 %s 공격이었어요."),
		ByLuck:   named("운으로 갈린 경기였고, 승부처는 %s 공격이었어요."),
		LuckDrew: named("운이 만든 무승부였고, 승부처는 %s 공격이었어요."),
		Even:     "실력도 운도 팽팽했어요.", ByForfeit: "실력이나 운으로 갈리기 전에 끝난 경기예요.",
		Half: koMatch().Inning,
		Mistake: func(name, guess, better string) string {
			return fmt.Sprintf("%s보다는 %s 더 좋은 수였어요.", koPitch(name, guess), subject(better))
		},
		LuckyHit: func(name, guess string, candidates int) string {
			return fmt.Sprintf("후보가 %d개였는데, %s 딱 맞았어요.", candidates, subject(koPitch(name, guess)))
		},
		Lucky: func(name, guess string, before, after int) string {
			return fmt.Sprintf("%s에 운이 따라, 후보가 %d개에서 %d개로 줄었어요.", koPitch(name, guess), before, after)
		},
		Unlucky: func(name, guess string, before, after int) string {
			return fmt.Sprintf("%s에 운이 따르지 않아, 후보 %d개 중 %d개가 남았어요.", koPitch(name, guess), before, after)
		},
		Turned: "승부처", Cost: "선택으로 잃은 횟수", Luck: "운으로 아낀 횟수", GoodLuck: "행운", BadLuck: "불운",
		Measures: "완벽하게 풀었을 때와 비교한 평균 시도 횟수예요.",
		Sought:   "찾던 숫자", Candidates: "남은 후보", CoachsReview: "내 수만 자세히 복기하기",
	}
}

// koPitch says whose guess it was, in words that need no particle after a nickname.
func koPitch(name, guess string) string {
	if name == koMatch().Me {
		return "내가 던진 " + guess
	}
	return name + " 쪽에서 던진 " + guess
}
