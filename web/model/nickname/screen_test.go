package nickname_test

import (
	"errors"
	"strings"
	"testing"

	"numberbaseball/web/model/nickname"
)

func wantScreened(t *testing.T, want error, names string) {
	t.Helper()
	for name := range strings.SplitSeq(names, ",") {
		name = strings.TrimSpace(name)
		if got := nickname.Screen(name); !errors.Is(got, want) {
			t.Errorf("%q: got %v, want %v", name, got, want)
		}
	}
}

func TestOrdinaryNamesPassTheScreen(t *testing.T) {
	wantScreened(t, nil, `Cassidy, Dickens, Dickinson, Scunthorpe, Penistone, Hancock, Hitchcock, Peacock, Sexton, Essex, Cummings, Titus,
		Yamashita, Yoshito, Harshit, Fukuda, Nazim, Nazia, Janus, Analia, Ana Lee, Ana L., Marseille, Larsen, Jesse Xu, Chris Lutz,
		Marc Unterberg, Who Reads, Phoebe, Van Dyke, Butters, Muffin, Fagan, Draper, Swanky, Saturday, Assassin, Classic, Bass, Hassan,
		Vanessa, Two Balls, Fastballs, Shuttlecock, Siriporn, Nigel, Kim Hoe-chan, José, Zoë, O'Brien, Mr.Kim, Dr. No, J.K. Lee, A.J., St. Louis,
		2024, 455, 2024-2025, 20121225, 3-2 김민수, 30215 이서연, Player 1, No.7, R2D2, 3.14159, ⚾, 🐯 Tiger, 田中, Иван,
		시바견, 시바, 개나리, 시발점, 새끼고양이, 새끼 호랑이, 날씨 발표, 다시 발사, 아저씨발냄새, 무지개색기린, 바보지롱, 감자지기, 보지마, 전염병,
		팔등신, 졸라맨, 개구리, 개미, 씨앗, 신병, 병아리, 김시우, 박시현, 조지아, 성기훈, 강간호사, 십자매, 미친 타격감, ㅋㅋㅋ, ㄱㅅㅂ, ㅇㅅㅇ`)
}

func TestCommonObscenitiesAreRefusedHoweverTheyAreTyped(t *testing.T) {
	wantScreened(t, nickname.ErrObscene, `fuck, FUCK YOU, f u c k, f.u.c.k, ｆｕｃｋ, fu ck you, fück, f*ck, fuuuuck, xXfuckerXx, motherfucker,
		shit, ShIt, S H I T, s-h-i-t, sh1t, $hit, shit123, HolyShit, bullshit, b!tch, bitches, asshole, a s s h o l e, Big Ass, dickhead,
		dicks, cunt, n1gger, Nazi, 민수fuck,
		시발, 씨발, 씨 발, 시.발, 시1발, 씨~발놈, 아시발, ㅅㅂ, ㅅ ㅂ, ㅆㅂ, ㅄ, ㅅㅣ발, 병신, 병 신, 개새끼, 개 새 끼, 야 개 새끼야, 좆까, 지랄, 존나쎈,
		미친 놈, 느금마, 섹스, 보지, tlqkf, 시발점 시발`)
}

func TestPhoneNumbersAndLinksAreRefusedAsSuch(t *testing.T) {
	wantScreened(t, nickname.ErrPhone, `010-1234-5678, 01012345678, 010 1234 5678, 010.1234.5678, ０１０１２３４５６７８, +82 10 1234 5678,
		(212) 555-0123, call 555-0123, 02-123-4567, 민수01012345678, 공일공12345678`)
	wantScreened(t, nickname.ErrLink, `http://a.example, www.example, example.com, EXAMPLE.COM, ｅｘａｍｐｌｅ．ｃｏｍ, example . com, example dot com,
		bit.ly/abc, t.me/abc, discord.gg, 야구.kr, me@example.org`)
}
