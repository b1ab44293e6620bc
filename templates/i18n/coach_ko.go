package i18n

import "fmt"

func koCoach() Coach {
	place := koBoard().Place
	return Coach{
		Steps: koSteps(),
		Hint:  "힌트", Busy: "코치가 바빠요. 잠시 후에 다시 해 주세요.",
		AskCount: "후보가 몇 개 남았나요?", AskFact: "단서로 뭘 알 수 있나요?", AskBest: "최선의 수는 뭔가요?",
		Left:   counted("남은 후보는 %d개예요."),
		NoFact: "아직 확실하게 알 수 있는 건 없어요.",
		PlaceIs: func(n int, digit string) string {
			return place(n) + " 자리는 " + particle(digit, "이에요.", "예요.")
		},
		PlaceAmong: func(n int, digits []int) string {
			return place(n) + " 자리는 " + list(digits, ", ") + " 중 하나예요."
		},
		NotInPlace: func(n int, digit string) string { return topic(digit) + " " + place(n) + " 자리가 아니에요." },
		DigitIn:    func(digit string) string { return topic(digit) + " 정답에 들어 있어요." },
		DigitOut:   func(digit string) string { return topic(digit) + " 정답에 없어요." },
		Proof:      func(rows []int) string { return "근거: " + list(rows, ", ") + "번째 시도" },
		Best:       "최선의 수", Estimate: "추천 수(추정)", Use: "입력하기",
		AtMost:  counted("어떤 결과가 나와도 후보가 %d개 이하로 줄어요."),
		OnlyOne: "남은 후보는 이것뿐이에요.",
		CannotBe: func(guess string, row int) string {
			return fmt.Sprintf("%s %d번째 결과와 맞지 않아 정답일 수 없어요.", topic(guess), row)
		},
	}
}

func koReview() Review {
	return Review{
		NoReview: "복기는 게임이 끝난 뒤에 볼 수 있어요.", BadReview: "복기 링크가 잘렸거나 손상됐어요. 링크 전체를 다시 복사해 주세요.",
		NotYet: "정답이 들어 있어서, 이 문제를 끝낸 뒤에 볼 수 있어요.",
		Hedge:  "(추정)", Unfinished: "정답을 찾기 전에 끝난 게임",
		ReviewPreview: "이 게임의 한 수 한 수를 코치와 함께 되짚어 보세요.", NoGuesses: "던진 숫자가 없어서 복기할 내용이 없어요.",
		Praise: func(row int, guess string, candidates int) string {
			if candidates == 1 {
				return fmt.Sprintf("%d번째에 하나 남은 정답 %s 정확히 찾아냈어요.", row, particle(guess, "을", "를"))
			}
			return fmt.Sprintf("%d번째에 던진 %s 후보가 %d개 남은 상황에서 최선의 수였어요.", row, topic(guess), candidates)
		},
		NoPraise: "단서를 차근차근 모았어요.", Lesson: "다음엔 이렇게", NoLesson: "고칠 데가 없는 경기였어요.",
		ToldNothing: func(row int, guess string, by int, best string) string {
			return fmt.Sprintf("%d번째에 던진 %s %d번째 결과와 맞지 않고, 새로 알려 주는 것도 없었어요. %s 더 좋았어요.", row, topic(guess), by, subject(best))
		},
		RuledOut: func(row int, guess string, by int, best string) string {
			return fmt.Sprintf("%d번째에 던진 %s %d번째 결과와 맞지 않아 정답일 수 없었어요. %s 바로 맞힐 수도 있었어요.", row, topic(guess), by, particle(best, "이었다면", "였다면"))
		},
		PoorSplit: func(row int, guess string, worst int, best string, bestWorst int) string {
			return fmt.Sprintf("%d번째에 던진 %s 후보를 %d개까지 남길 수 있었어요. %s 많아야 %d개예요.", row, topic(guess), worst, particle(best, "이라면", "라면"), bestWorst)
		},
		WeakerGuess: func(row int, guess, best string) string {
			return fmt.Sprintf("%d번째에 던진 %s도 괜찮았지만, 평균으로는 %s 조금 더 빨라요.", row, guess, subject(best))
		},
		Chart: "남은 후보", Moves: "한 수씩 보기",
		Shrinks: paired("후보 %d → %d"),
		WasBest: "최선", WasGood: "좋은 수", WasWeak: "아쉬운 수", Lucky: "운이 좋았어요", Unlucky: "운이 나빴어요",
		Better:  named("최선은 %s"),
		Details: "자세히 보기", DetailsMean: "손해는 그 수를 골라서 늘어난 평균 시도 횟수, 운은 그 결과가 나와서 줄어든 평균 시도 횟수예요.",
		Guess: "던진 수", Cost: "손해", Luck: "운", BestColumn: "최선",
		Estimated: "≈ 표시는 끝까지 계산하지 못한 추정값이에요.", ChallengeThis: "이 숫자로 도전장 보내기",
	}
}

func koSolver() Solver {
	return Solver{
		SolverLead: "종이나 다른 곳에서 하는 게임의 단서를 넣어 보세요.", AddClue: "단서 추가", ClueGuess: "던진 숫자", ClueScore: "결과",
		Remove: counted("%d번째 단서 빼기"),
		Conflict: func(rows []int) string {
			return list(rows, ", ") + "번째 단서를 모두 만족하는 숫자가 없어요. 잘못 적은 곳이 있는지 확인해 주세요."
		},
		Certain: "확실한 것", Possible: "자리마다 올 수 있는 숫자", Candidates: "후보",
		More:       counted("외 %d개"),
		Expected:   named("앞으로 평균 %s번이면 맞혀요."),
		EditAsText: "글로 붙여넣기", Apply: "적용", StartOver: "처음부터", Solved: "정답을 찾았어요",

		Think: "컴퓨터가 맞혀요", ThinkLead: "숫자를 마음속으로 정하고, 컴퓨터가 던질 때마다 결과만 알려 주세요.", ThinkStart: "정했어요",
		Asks:   counted("%d번째 시도, 이 숫자는 어때요?"),
		Answer: "결과 고르기", Undo: "되돌리기",
		Found:   counted("컴퓨터가 %d번 만에 맞혔어요"),
		Puzzled: "알려 준 결과에 모두 맞는 숫자가 없어요. 생각한 숫자를 알려 주면 어디가 틀렸는지 찾아 드릴게요.", YourNumber: "생각한 숫자", Check: "찾아보기",
		Miscounted: func(row int, guess, said, right string) string {
			return fmt.Sprintf("%d번째에 던진 %s의 결과는 %s가 아니라 %s예요.", row, guess, said, right)
		},
		GoOn: "고치고 이어서 하기",
	}
}
