package i18n

import (
	"fmt"
	"strings"
)

func koClass() Class {
	return Class{
		SetUp: "다음 판 설정", Kind: "경기 방식", Clock: "제한 시간", Start: "경기 시작",
		StartWithoutMe: "나는 빼고 시작", StartPlaying: "나도 선수로 시작",
		Race: "숫자 맞히기", Together: "함께 풀기",
		KindsMean: "숫자 맞히기는 가장 적게 던져 맞힌 사람이, 퍼즐은 가장 많이 푼 사람이 이겨요. 함께 풀기는 반 전체가 한 문제에 도전하고, 학생 기기가 없어도 돼요.",
		Secrets:   "숫자 맞히기의 정답", SharedSecret: "모두 같은 숫자", OwnSecret: "각자 다른 숫자",
		Level: "퍼즐 난이도", Teams: "모둠 수", NoTeams: "없음",
		LevelOf:       counted("난이도 %d"),
		TeamNames:     strings.Fields("호랑이 독수리 곰 사자 공룡 갈매기 고래 늑대"),
		TeamsAnew:     "모둠 수를 바꾸면 모둠을 새로 나누고, 모둠 점수도 처음부터 다시 매겨요.",
		TeamStandings: "모둠 순위", TeamsLead: "모둠 점수는 판마다 모둠원이 받은 점수의 평균이에요.",

		Event: "대회 판 수", NoEvent: "대회 없이 계속하기", NewEvent: "새 대회 시작",
		EventMeans: "대회는 모두 0점에서 시작하고, 마지막 판이 끝나면 우승자를 가려요.",
		RoundsLeft: counted("%d판 남았어요"), RoundsToCome: counted("이 판이 끝나면 %d판 남아요"),
		LastRound: "마지막 판이에요", EventOver: "대회가 끝났어요",
		Champion: "우승", FinalStandings: "최종 순위", ChampionIs: named("%s 우승!"),
		RoundsFromTo: func(first, last int) string {
			if first == last {
				return koNth(first) + " 판"
			}
			return koNth(first) + " 판부터 " + koNth(last) + " 판까지"
		},
		BadRounds: counted("대회는 1~%d판으로 열 수 있어요. 대회 없이 하려면 0을 골라 주세요."),

		StandingIn: named("%s 님이 대신 방장을 맡고 있어요."), TakeBack: "방장 되찾기",
		MakerStays: "방을 만든 사람은 내보내거나 닉네임을 바꿀 수 없어요.",

		Roster: "선수 관리", Freeze: "닉네임 고정하기", SuggestedOnly: "추천 닉네임만 허용하기",
		RenameOf: named("%s 님의 닉네임"), TeamOf: named("%s 님의 모둠"),
		Move: "옮기기", DepartedList: "나간 선수", RemovedList: "내보낸 선수", Readmit: "입장 허용하기",

		PuzzleOf:  paired("퍼즐 %d / %d"),
		TriesLeft: counted("남은 기회 %d번"), SolvedN: counted("%d문제 성공"),
		Right: "정답이에요! 다음 퍼즐이에요.", NextPuzzle: "아쉽지만 틀렸어요. 다음 퍼즐이에요.",
		Unfit: func(answer string, row int) string {
			return fmt.Sprintf("%s %s 단서와 맞지 않아요.", topic(answer), koNth(row))
		},
		Pastime:      "기다리는 동안 퍼즐 풀기",
		PuzzleNumber: counted("퍼즐 %d"),

		ProposeButton: "제안하기", Propose: "제안해 보세요", Favourites: "많이 나온 제안", NoVotes: "아직 제안이 없어요",
		Proposed: named("내 제안 %s"),
		Votes:    counted("%d표"), ClassHit: counted("다 함께 %d번 만에 맞혔어요!"), Candidates: counted("남은 후보 %d개"),
		KnowNow: "지금 뭘 알 수 있을까요?", NothingMore: "지금 알 수 있는 건 다 찾았어요. 다음 숫자를 던져 보세요.",
		FirstThrow: "어떤 숫자부터 던져 볼까요?", ClassMissed: "이번에는 못 맞혔어요",

		JoinLead: "QR 코드를 찍거나 아래 주소에서 방 코드를 입력하세요", Finishers: "모두 푼 선수", NextUp: "다음 판",
		RoundEnd:    func(n int) string { return koNth(n) + " 판 끝" },
		NobodyHit:   "이번에는 맞힌 사람이 없어요",
		HitsOf:      paired("%[2]d명 중 %[1]d명이 맞혔어요"),
		SolversOf:   paired("%[2]d명 중 %[1]d명이 퍼즐을 풀었어요"),
		HitIn:       counted("%d번 만에 홈런"),
		RoundWinner: "이번 판 1위", PickReplay: "어느 경기를 함께 볼까요?",
		Total: "합계", LineScore: "판마다 얻은 점수", GoOver: "함께 복기",
		GameOf:  named("%s 님의 경기"),
		Earlier: "이전 시도", Later: "다음 시도", BackToScreen: "큰 화면으로",

		Report: "수업 결과", Reports: "내가 진행한 수업", ReportLead: "방을 만든 사람만 볼 수 있고, 모임이나 반에서 연 방이면 관리자도 볼 수 있어요. 방이 사라져도 1년 동안 남아요.",
		NoRounds: "아직 끝난 판이 없어요. 한 판이 끝나면 여기에 결과가 나와요.",
		Rounds:   counted("%d판"), Attempts: counted("시도 %d번"),
		Name: "이름", Outcome: "결과", AttemptsColumn: "시도", Time: "시간",
		PointsColumn: "점수", RoundsColumn: "참가", Solved: "성공",
		Proposals: "제안", Nameless: "(이름 없음)", WholeClass: "반 전체",
		First: "1위", Unsolved: "못 맞힘", Absent: "시도 없음",
		Missed: "가장 많이 놓친 추리", MissedLead: "앞서 나온 단서와 어긋난 시도를 세어 봤어요.", NothingMissed: "단서와 어긋난 시도가 없었어요.",
		MissedBy:   counted("%d번 놓쳤어요"),
		ForExample: named("어긋난 시도의 예: %s"),
		Download:   "CSV 받기", Delete: "수업 결과 지우기", DeleteAsk: "이 수업 결과를 지울까요? 되돌릴 수 없어요.",

		HostSetsUp: "경기 설정은 방장만 바꿀 수 있어요.", MidRound: "경기 중에는 설정을 바꿀 수 없어요. 이번 판이 끝난 뒤에 바꿔 주세요.",
		DealOutdated: "그사이 설정이나 선수가 바뀌었어요. 다시 시작해 주세요.",
		NoSuchMember: "그 선수는 이제 방에 없어요.", NameFixed: "방장이 닉네임을 고정해서 바꿀 수 없어요.", NotSuggested: "이 방에서는 추천 닉네임만 쓸 수 있어요. 목록에서 골라 주세요.",
		BadKind: "숫자 맞히기(race), 퍼즐(puzzle), 함께 풀기(together) 중에서 골라 주세요.", BadSecrets: "모두 같은 숫자(shared)와 각자 다른 숫자(own) 중에서 골라 주세요.",
		NoSuchTeam:    "이 방에는 그런 모둠이 없어요.",
		BadTeams:      paired("모둠은 없애거나(0) %d~%d개로 나눌 수 있어요."),
		NotYourReport: "수업 결과는 방을 만든 사람과, 모임이나 반의 관리자만 볼 수 있어요.", NoReplay: "복기할 경기가 없어요. 판이 끝난 뒤에 골라 주세요.",
	}
}
