package i18n

import (
	"fmt"
	"strings"
)

func koCoach() Coach {
	return Coach{
		Steps: koSteps(),
		Hint:  "힌트", Busy: "코치가 바빠요. 잠시 후에 다시 해 주세요.",
		AskCount: "후보가 몇 개 남았나요?", AskFact: "단서로 뭘 알 수 있나요?", AskBest: "최선의 수는 뭔가요?",
		AskMemo: "메모에 틀린 게 있나요?", AskMemoShort: "메모 검사", AskFactShort: "추리 보기", AskNext: "다음 추리",
		Mark: "메모에 표시", Marked: "표시했어요",
		AnyOpening:   "첫 공은 무엇을 던져도 비슷해요.",
		MemoEmpty:    "메모가 비어 있어요. 메모를 누르고 숫자를 표시해 보세요.",
		MemoRight:    "메모한 내용이 모두 단서와 딱 맞아요.",
		MemoWrong:    named("이 메모는 단서와 맞지 않아요. “%s”"),
		MemoClash:    named("이 메모가 모두 맞을 수는 없어요. “%s”"),
		MemoUnproven: named("단서와 어긋나는 메모는 없지만, 이건 아직 확실하지 않아요. “%s”"),
		LeadUp:       counted("그 앞의 추리 보기 (%d단계)"),
		LeftShort:    counted("후보 %d개"),
		Tests:        koTests,
		UnderWay:     "진행 중인 게임이 있어요.",
		Left:         counted("남은 후보는 %d개예요."),
		NoFact:       "아직 확실한 건 없어요. 아무 숫자나 먼저 던져 보세요.",
		Best:         "최선의 수", Estimate: "추천 수(추정)", Use: "입력하기",
		AtMost:  counted("어떤 결과가 나와도 후보가 %d개 이하로 줄어요."),
		OnlyOne: "남은 후보는 이것뿐이에요.",
		CannotBe: func(guess string, row int) string {
			return fmt.Sprintf("%s %s과 맞지 않아 정답일 수 없어요.", topic(guess), koRows(row))
		},
	}
}

func koTests(moved, kept, fresh, fillers []int) string {
	var parts []string
	if len(kept) > 0 {
		parts = append(parts, topic(koDigits(kept...))+" 그 자리에 두")
	}
	if len(moved) > 0 {
		parts = append(parts, topic(koDigits(moved...))+" 새 자리로 옮겨 보")
	}
	if len(fresh) > 0 {
		parts = append(parts, topic(koDigits(fresh...))+" 처음 넣어 보")
	}
	text := strings.Join(parts, "고, ") + "는 수예요."
	if len(fillers) > 0 {
		text += " 정답에 없는 " + topic(koDigits(fillers...)) + " 자리만 채워요."
	}
	return text
}

func koReview() Review {
	return Review{
		NoReview: "복기는 게임이 끝난 뒤에 볼 수 있어요.", BadReview: "복기 링크가 잘렸거나 손상됐어요. 링크 전체를 다시 복사해 주세요.",
		NotYet:      "복기에는 정답이 나와서, 이 문제를 끝낸 뒤에 볼 수 있어요.",
		HintsLost:   "힌트를 쓴 게임이라, 코치가 알려 준 수가 섞여 있을 수 있어요.",
		NotRecorded: "그 게임에서 던진 숫자가 기록에 없어서 복기할 수 없어요.",
		Hedge:       "(추정)", Unfinished: "정답을 찾기 전에 끝난 게임",
		ReviewPreview: "이 게임의 한 수 한 수를 코치와 함께 되짚어 보세요.", NoGuesses: "던진 숫자가 없어서 복기할 내용이 없어요.",
		Praise: func(row int, guess string, candidates int) string {
			if candidates == 1 {
				return fmt.Sprintf("%s 공으로 하나 남은 정답 %s 정확히 찾아냈어요.", koNth(row), particle(guess, "을", "를"))
			}
			return fmt.Sprintf("%s 공 %s 후보가 %d개 남은 상황에서 최선의 수였어요.", koNth(row), topic(guess), candidates)
		},
		Lesson: "다음엔 이렇게", NoLesson: "고칠 데가 없는 게임이었어요.",
		LookAgain: func(row int) string { return koNth(row) + " 공을 다시 볼까요?" },
		Instead:   func(best, plan string) string { return subject(best) + " 더 좋았어요. " + plan },
		ToldNothing: func(row int, guess string, by int) string {
			return fmt.Sprintf("%s 공 %s %s과 맞지 않고, 새로 알려 주는 것도 없었어요.", koNth(row), topic(guess), koRows(by))
		},
		RuledOut: func(row int, guess string, by int) string {
			return fmt.Sprintf("%s 공 %s %s과 맞지 않아 정답일 수 없었어요.", koNth(row), topic(guess), koRows(by))
		},
		PoorSplit: func(row int, guess string) string {
			return fmt.Sprintf("%s 공 %s 자칫하면 후보가 많이 남는 수였어요.", koNth(row), topic(guess))
		},
		LastChance: "마지막 기회에는 정답이 될 수 있는 수를 던져야 해요.",
		LostChance: func(row int, guess string) string {
			return fmt.Sprintf("%s 공 %s 남은 기회 안에 맞힐 확률을 낮췄어요.", koNth(row), topic(guess))
		},
		WeakerGuess: func(row int, guess string) string {
			return fmt.Sprintf("%s 공 %s 조금 돌아가는 길이었어요.", koNth(row), topic(guess))
		},
		NearlyBest: func(row int, guess string) string {
			return fmt.Sprintf("%s 공 %s도 좋은 수였지만, 최선은 아니었어요.", koNth(row), guess)
		},
		Overlooked: named("이미 알 수 있던 것: %s"),
		RuledOutBy: func(row int) string { return koRows(row) + "과 맞지 않아요" },
		InSolver:   func(row int) string { return koNth(row) + " 공을 던지기 전 상황 풀어 보기" },
		Retry:      "다시 던져 보기", RetryGuess: "지금이라면 뭘 던질까요?",
		RetryBetter: func(guess, played string) string { return subject(guess) + " " + played + "보다 좋아요." },
		RetrySame: func(guess, played string) string {
			return topic(guess) + " " + particle(played, "과", "와") + " 비슷해요."
		},
		RetryWorse: func(guess, played string) string { return topic(guess) + " " + played + "보다 아쉬워요." },
		RetryBest:  func(guess string) string { return "여기서는 " + subject(guess) + " 최선의 수예요." },
		Loses:      named("평균 %s번 손해"),
		WasOpening: "첫 공", WasToss: "반반", WasMissed: "놓친 추리", WasHinted: "힌트",
		Chart: "남은 후보", Moves: "한 수씩 보기",
		Shrinks: paired("후보 %d → %d"),
		WasBest: "최선", WasGood: "좋은 수", WasWeak: "아쉬운 수", Lucky: "운이 좋았어요", Unlucky: "운이 나빴어요",
		Better:   named("최선은 %s"),
		Progress: "실력이 늘고 있나요?", ProgressGoOn: "이어서 계산하기",
		ProgressMeans: "한 판에 손해 본 시도 횟수예요. 운은 빼고 고른 수만 따진 값이라, 낮을수록 좋아요.",
		Latest:        counted("최근 %d판"),
		Earlier:       counted("그전 %d판"),
		Pending:       counted("코치가 예전 게임 %d판을 살펴보고 있어요."),
		Oldest:        counted("%d판 전"), Newest: "지금",
		NoChart:   counted("힌트 없이 %d판을 더 끝내면 코치가 알려 드려요."),
		Improving: "네, 예전보다 좋은 수를 고르고 있어요!", Steady: "실력을 꾸준히 지키고 있어요.", Slipping: "요즘은 아쉬운 수가 조금 늘었어요.",
		MostMissed: func(technique string, games int) string {
			return fmt.Sprintf("가장 자주 놓친 추리: ‘%s’ (%d판)", technique, games)
		},
		NoneMissed: "놓친 추리가 없어요.",
		Details:    "자세히 보기", DetailsMean: "손해는 그 수를 골라서 늘어난 평균 시도 횟수, 운은 그 결과가 나와서 줄어든 평균 시도 횟수예요.",
		Guess: "던진 숫자", Cost: "손해", Luck: "운", BestColumn: "최선",
		Estimated: "≈ 표시는 끝까지 계산하지 못한 추정값이에요.", ChallengeThis: "이 게임으로 도전장 보내기",
	}
}

func koSolver() Solver {
	return Solver{
		SolverLead: "종이나 다른 곳에서 하는 게임의 단서를 넣어 보세요.", AddClue: "단서 추가", ClueGuess: "던진 숫자", ClueScore: "결과",
		Remove: func(row int) string { return koNth(row) + " 단서 빼기" },
		Conflict: func(rows []int) string {
			return koRows(rows...) + "을 모두 만족하는 숫자가 없어요. 잘못 적은 곳이 있는지 확인해 주세요."
		},
		Possible: "자리마다 올 수 있는 숫자", Candidates: "후보",
		More:       counted("외 %d개"),
		Expected:   named("앞으로 평균 %s번이면 맞혀요."),
		EditAsText: "글로 붙여넣기", Apply: "적용", StartOver: "처음부터", Solved: "정답을 찾았어요",

		Think: "컴퓨터가 맞혀요", ThinkLead: "숫자를 마음속으로 정하고, 컴퓨터가 던질 때마다 결과만 알려 주세요.",
		Asks:   counted("%d번째 시도, 이 숫자는 어때요?"),
		Answer: "결과 고르기", Undo: "되돌리기",
		Found:   counted("컴퓨터가 %d번 만에 맞혔어요"),
		Puzzled: "알려 주신 결과에 모두 맞는 숫자가 없어요. 생각한 숫자를 알려 주시면 어디가 틀렸는지 찾아 드릴게요.", YourNumber: "생각한 숫자", Check: "찾아보기",
		Miscounted: func(row int, guess, said, right string) string {
			return fmt.Sprintf("%s 공 %s의 결과는 %s가 아니라 %s예요.", koNth(row), guess, said, right)
		},
		GoOn: "고치고 이어서 하기",
	}
}
