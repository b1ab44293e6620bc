package i18n

import "fmt"

func koRoster() Roster {
	return Roster{
		Add: "학생 명단 넣기", Lead: "명단을 붙여 넣으면 학생마다 입장 카드를 만들어 드려요. 엑셀이나 한글의 표를 그대로 복사해도 돼요.",
		Names: "학생 이름", Example: "가람\n나래\n다온", Read: "명단 확인하기", ReadAgain: "다시 확인하기", Mend: "명단 고치기",
		Found: counted("새 학생 %d명을 찾았어요"), Confirm: counted("%d명 넣고 카드 만들기"),
		Already: counted("이미 반에 있는 %d명은 그대로 둬요"), LeftOut: counted("이름이 아닌 것 같은 %d줄은 뺐어요"),
		Pupils:    counted("학생 %d명"),
		NobodyNew: "새로 넣을 학생이 없어요", OrByLink: "카드 없이 이 링크로 들어올 수도 있어요.",

		Cards: "입장 카드", CardsLead: "인쇄해서 한 장씩 나눠 주세요. 카드가 있으면 누구나 그 학생으로 들어올 수 있으니, 큰 화면에는 띄우지 마세요.",
		NoCards: "아직 카드가 없어요.", AllCards: "모든 카드 보기",
		CardHow: "QR을 찍거나, 이 주소에서 코드를 입력해요.", Replace: "카드 새로 만들기",
		Void:       "이 카드는 새로 만들어야 해요.",
		ReplaceAsk: named("%s 학생의 카드를 새로 만들까요? 예전 카드는 쓸 수 없게 되고, 그 카드로 들어온 기기에서도 나가게 돼요. 기록은 그대로예요."),

		NotClass: "명단과 입장 카드는 우리 반에서만 쓸 수 있어요.", NoNames: "이름을 찾지 못했어요. 한 줄에 한 명씩 적어 주세요.",
		UnclearColumn: "어느 열이 이름인지 알 수 없어요. 이름 열만 붙여 넣거나, 그 열의 첫 줄에 ‘이름’이라고 적어 주세요.",
		Line:          func(number int, cause string) string { return fmt.Sprintf("%d번째 줄: %s", number, cause) },
	}
}
