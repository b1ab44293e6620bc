package i18n

func koAssignment() Assignment {
	return Assignment{
		Title: "과제", New: "과제 내기", Set: "이대로 내기",
		Lead: "같은 퍼즐을 사람마다 숫자만 바꿔서 내요. 기회는 두 번이고, 끝나면 풀이를 볼 수 있어요. 마감을 넘겨도 인정하되, 늦었다고 표시해요.",
		What: "무엇을 낼까요?", DueDay: "마감일", ForPuzzles: "배우기를 골랐다면 마감일만 정하면 돼요.",
		Puzzles: counted("퍼즐 %d개"), Lesson: named("배우기 · %s"), DueOn: named("%s까지"),
		DueToday: "오늘까지", DueTomorrow: "내일까지", Overdue: "마감 지남", Late: "늦음",
		ToDo: "그다음 과제", NoneToDo: "지금은 해야 할 과제가 없어요.", Earlier: "끝낸 과제",
		Begin: "시작하기", GoOn: "이어서 하기", BackToClub: "과제 목록으로",
		Number: paired("퍼즐 %d / %d"), Score: paired("과제 끝! %[2]d개 중 %[1]d개를 맞혔어요"),
		TwoTries: "기회는 두 번이에요", LastTry: "기회가 한 번 남았어요",
		NotBegun: "시작 전",
		FirstTry: "한 번에 맞힘", SecondTry: "두 번 만에 맞힘", Missed: "못 맞힘", Open: "아직 안 풀었어요",
		Results: "과제 현황", All: "모든 과제",
		Finished: paired("%[2]d명 중 %[1]d명이 끝냈어요"), Term: paired("과제 %[2]d개 중 %[1]d개를 끝냈어요"),
		ByPuzzle: "퍼즐별 결과", TryIt: "직접 풀어 보기", Waiting: "아직 안 끝낸 사람",
		Sitting: "수업", TookPart: "참여", Key: "칸의 숫자는 맞힌 퍼즐 수예요. 이름을 누르면 그동안의 기록이 나와요.",
		MissedMost: "가장 많이 놓친 추리", NthLesson: counted("배우기 %d"),
		Delete: "과제 지우기", DeleteAsk: "이 과제를 지울까요? 모두의 답안도 함께 지워지고, 되돌릴 수 없어요.",

		Unknown: "그런 과제가 없어요. 관리자가 지웠을 수 있어요.", NotDate: "마감일을 2027-03-15처럼 적어 주세요.",
		DueRange: "마감일은 오늘부터 1년 안으로 정해 주세요.",
		TooMany:  counted("과제는 %d개까지 낼 수 있어요. 지난 과제를 먼저 지워 주세요."),
		BadCount: counted("과제에는 퍼즐을 1개부터 %d개까지 넣을 수 있어요."),
	}
}
