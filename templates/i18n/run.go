package i18n

import "fmt"

// Run is the wording of the timed run.
type Run struct {
	Title, Lead, Terms, Invited string
	Start, Again, Stop, StopAsk string
	Number, OnTo                func(puzzle int) string
	Hits, Outs, Count           func(n int) string
	Hit                         string
	Out                         func(answer string) string
	Best, NewBest, Repeated     string
	Misses, YouSaid, Challenge  string
	ShareText                   func(solved int) string
}

func enRun() Run {
	return Run{
		Title: "Timed run", Lead: "How many puzzles can you solve in three minutes?",
		Terms:   "They get harder as you go. Three outs end the run.",
		Invited: "You get the same puzzles as your friend. Three outs end the run.",
		Start:   "Start the clock", Again: "Run again", Stop: "End the run", StopAsk: "End the run here? What you solved counts.",
		Number: counted("Puzzle %d"), OnTo: counted("On to puzzle %d."),
		Hits:  func(n int) string { return plural(n, "hit") },
		Outs:  func(n int) string { return plural(n, "out") },
		Count: func(n int) string { return plural(n, "timed run") },
		Hit:   "A hit!", Out: named("Out! It was %s."),
		Best: "Best run", NewBest: "A personal best!", Repeated: "You have played these puzzles before, so this run sets no best.",
		Misses: "Your misses", YouSaid: "You said", Challenge: "Send a friend the same puzzles",
		ShareText: func(solved int) string {
			return fmt.Sprintf("⚾ I solved %s in three minutes. Try the same ones!", plural(solved, "puzzle"))
		},
	}
}

func koRun() Run {
	return Run{
		Title: "3분 타격전", Lead: "3분 동안 퍼즐을 몇 개나 풀 수 있을까요?",
		Terms:   "갈수록 어려워지고, 3아웃이면 끝나요.",
		Invited: "친구가 푼 것과 같은 퍼즐이 나와요. 3아웃이면 끝나요.",
		Start:   "플레이 볼!", Again: "한 판 더", Stop: "그만하기", StopAsk: "여기서 끝낼까요? 지금까지 친 안타는 기록돼요.",
		Number: counted("%d번 퍼즐"), OnTo: counted("이제 %d번 퍼즐!"),
		Hits: counted("%d안타"), Outs: counted("%d아웃"), Count: counted("타격전 %d판"),
		Hit: "안타!",
		Out: func(answer string) string {
			return "아웃! 정답은 " + particle(answer, "이었어요.", "였어요.")
		},
		Best: "타격전 최고 기록", NewBest: "최고 기록이에요!", Repeated: "전에 풀어 본 퍼즐이라 최고 기록에는 넣지 않아요.",
		Misses: "놓친 퍼즐", YouSaid: "낸 답", Challenge: "친구에게 같은 퍼즐 보내기",
		ShareText: counted("⚾ 숫자 야구 3분 타격전에서 %d안타! 같은 퍼즐로 도전해 볼래요?"),
	}
}
