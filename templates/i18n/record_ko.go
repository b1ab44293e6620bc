package i18n

import (
	"fmt"
	"time"
)

func koRecord() Record {
	return Record{
		Behind:      "기록 저장이 늦어지고 있어요. 곧 다시 저장할게요.",
		Unavailable: "지금은 저장소를 쓸 수 없어요. 잠시 후에 다시 해 주세요.",
		Waiting:     counted("기록 저장이 늦어지고 있어요. 아직 저장하지 못한 게임이 %d판 있어요."),
		SaveNow:     "지금 저장하기",
		Empty:       "첫 타석을 기다리고 있어요", EmptyLead: "한 판을 끝내면 여기에 기록이 쌓여요.",
		Games: "게임", Wins: "성공", Mean: "평균", Best: "최고",
		Streak: "연속 성공", BestStreak: "최장 연속",
		Plain: "힌트 없이", Helped: "힌트 사용", Perfect: "완벽한 전략",
		BestWin: paired("%d자리 최고 기록, %d번 만에 홈런!"), AtBat: counted("타석에 %d번 섰어요"), MeanOf: named("평균 %s번"),
		HomeRuns: "홈런", MatchesWon: "대결 승리", PuzzlesSolved: "푼 퍼즐",
		Histogram: "맞히기까지 걸린 횟수",
		Matches:   "대결",
		Tally:     func(wins, draws, losses int) string { return fmt.Sprintf("%d승 %d무 %d패", wins, draws, losses) },
		Recent:    "최근 게임",
		Won:       "승", Lost: "패", Drawn: "무",
		Attempts: counted("%d번"),
		Date:     func(t time.Time) string { return t.Format("1월 2일") },

		Yours: "내 기록 관리", Download: named("%s 내려받기"), WhatIsStored: "어떤 정보가 저장되나요?",
		Link:        "복구 링크",
		LinkLead:    "휴대폰을 바꾸거나 브라우저 데이터를 지워도, 이 링크를 열면 기록과 참가 중인 방이 그대로 따라와요.",
		MakeLink:    "복구 링크 만들기",
		ReplaceLink: "새 복구 링크 만들기", ReplaceLead: "새로 만들면 이전 링크는 쓸 수 없어요.",
		LinkReady:   "다른 브라우저에서 이 링크를 열거나 QR 코드를 찍어 주세요. 다시 볼 수 없으니 안전한 곳에 보관해 두세요.",
		LinkPrivate: "이 링크가 있으면 누구나 내 기록을 쓸 수 있어요. 다른 사람에게는 보내지 마세요.",
		SendIt:      "링크 보관하기", QR: "QR 코드",
		BadLink:    "복구 링크가 손상됐거나 새 링크로 바뀌었어요. 원래 브라우저의 내 기록에서 다시 만들어 주세요.",
		LostPlayer: "쿠키를 읽지 못했어요. 이 서버에 기록이 있었다면 복구 링크를 열어 주세요.",
		Erase:      "기록 모두 지우기", EraseAsk: "아래 기록을 모든 브라우저에서 지울까요? 되돌릴 수 없어요.",
		EraseHere: "이 브라우저에서 풀던 게임, 메모, 닉네임", EraseNote: "남겨 두고 싶다면 먼저 JSON을 내려받아 주세요.",
		EraseClassNote:  "학생들의 과제 결과는 JSON에 들어 있지 않아요. 반마다 따로 내려받아 주세요.",
		Erased:          "기록을 모두 지웠어요.",
		ErasedElsewhere: "다른 브라우저에서 지운 기록이라 여기서도 사라졌어요.",

		FillingUp: "저장하지 못한 기록이 많아요. 계속하면 오래된 것부터 사라질 수 있어요.",
		Crowded:   "풀다 만 게임이 많아요. 계속하면 예전 것이 지워질 수 있어요.",
		OverQuota: "이 네트워크에서 한꺼번에 너무 많이 저장했어요. 사라진 건 없으니 1분 후에 다시 해 주세요.",
		Overlaps:  counted("양쪽에서 모두 끝낸 게임이 %d판 있어요. 먼저 끝낸 결과만 남고, 나중 결과는 지워져요."),
		Kept:      "남는 결과", Dropped: "지워질 결과",
		Replaced:    named("%s는 가져올 기록에 이미 결과가 있어서, 여기서 풀던 게임은 지워져요."),
		PuzzleStays: paired("퍼즐 레이팅은 더 많이 푼 쪽의 %d점이 남고, %d점은 지워져요."),
		NameStays:   named("닉네임은 ‘%s’만 남아요."),
		Between:     named("두 기록이 서로 겨룬 결과는 지워져요: %s"),
		Doubled:     named("양쪽이 함께 들어가 있는 곳에서는 한쪽이 빠져요: %s"),
		StreakFalls: paired("연속 성공이 %d일에서 %d일로 줄어요."),
	}
}

func koDaily() Daily {
	return Daily{
		Number:  counted("제%d회"),
		Lead:    "오늘은 모두가 같은 숫자를 풀어요. 기회는 하루 한 판!",
		Preview: "하루에 한 번, 모두가 같은 숫자를 풀어요. 몇 번 만에 맞힐 수 있을까요?",
		Streak:  counted("%d일 연속 성공"),
		Others:  counted("%d명 평균"),
		Next:    "다음 문제까지", Today: "오늘의 문제 풀기", Archive: "지난 문제",
		ArchiveLead: "지난 문제도 풀 수 있어요. 연속 성공에는 들어가지 않아요.", PreviousMonth: "이전 달", NextMonth: "다음 달",
		Future: "아직 열리지 않은 문제예요.", Played: "이미 끝낸 문제예요. 결과는 내 기록에 있어요.",
		Everyone: "그날 푼 사람들", Unranked: "참고용이라 순위는 매기지 않아요.",
		PerfectGame: "완벽한 전략은 이렇게 풀어요",

		Yesterday:       named("어제(%s) 문제예요. 오늘까지 인정돼요."),
		PastDay:         named("%s 문제 · 연속 성공 제외"),
		Unfinished:      "어제 문제를 아직 풀고 있어요. 오늘 자정까지 맞히면 연속 성공에 들어가요.",
		FinishYesterday: "어제 문제 마저 풀기",
		DayOver:         "날짜가 바뀌어 연속 성공에는 들어가지 않아요. 방금 숫자는 던지지 않았어요.",
		NewDay:          "새 문제 풀러 가기",
		Revealed:        "정답을 이미 본 문제라, 힌트를 쓴 게임으로 기록돼요.",
		GiveUpAsk:       "정답을 볼까요? 패배로 기록되고, 연속 성공도 끊겨요.",
		CountingLead:    "날마다 맞히면 연속 성공이 이어져요.", IsToday: "오늘", Begun: "푸는 중",
	}
}

func koChallenge() Challenge {
	return Challenge{
		Name: "도전장", Lead: "숫자를 정해서 링크로 보내 보세요. 링크만 봐서는 정답을 알 수 없어요.",
		Reuse: "복기 링크로 답을 알 수 없게, 이 게임의 숫자만 바꿔서 보내요. 친구가 끝내면 서로의 결과를 볼 수 있어요.", Secret: "친구가 맞힐 숫자",
		YourName: "닉네임(선택)", Make: "도전장 만들기", Yours: "내가 보낸 도전장",
		Preview: "도전장이 도착했어요. 숨은 숫자를 몇 번 만에 맞힐 수 있을까요?", Anonymous: "친구",
		FromAnonymous: "친구가 보낸 도전장이에요.",
		From:          named("%s 님이 보낸 도전장이에요."),
		Ready:         "도전장이 준비됐어요", Send: "도전장 보내기", Invitation: "내가 숨긴 숫자, 맞힐 수 있겠어요?",
		Plays:   counted("%d명 도전"),
		Results: "도전 결과", NoPlays: "아직 끝낸 친구가 없어요.", Author: "보낸 사람",
		SendOwn: "나도 보내기", Another: "도전장 하나 더 만들기",
		BadLink: "이 링크에는 도전장이 없어요. 보낸 사람이나 운영자가 지웠거나, 링크가 중간에 잘렸을 수 있어요.",
		Own:     "내가 만든 도전장은 풀 수 없어요.",
		TooMany: "오늘은 도전장을 더 만들 수 없어요. 내일 다시 해 주세요.",

		ReuseHelped:  "이 게임의 숫자만 바꿔서 보내요. 힌트를 쓴 게임이라 내 결과는 보내지 않고, 비교도 하지 않아요.",
		ReuseEvasive: "이 게임의 숫자만 바꿔서 보내요. 친구의 숫자는 도망가지 않으니, 내 결과와는 비교하지 않아요.",
		ReuseSecret:  "이 게임의 숫자만 바꿔서 보내요. 내 최근 게임이 아니라서 결과는 보내지 않고, 비교도 하지 않아요.",
		SeeResults:   "모두의 도전 결과 보기", MoreResults: "결과 더 보기", Back: "도전장으로 돌아가기",
	}
}
