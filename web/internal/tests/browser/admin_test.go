package browser

import (
	"fmt"
	"path"
	"strings"
	"testing"
	"time"

	"numberbaseball/web"
)

func TestTheLongestNameAndNoticeLeaveTheBoardItsRowsAndKeypad(t *testing.T) {
	s := newSite(t)
	s.config.SiteName = strings.Repeat("우리 동네 야구단 ", 4)
	s.config.Notice = strings.Repeat("금요일 밤에 서버를 점검해요. ", 11)
	s.config.Contact = strings.Repeat("w", 88) + "@example.com"
	s.restart()
	p := s.visit(device{korean: true}, "/")
	p.guess(misses(8)...)
	p.photograph("upright")
	p.showsLatest(8, "#history")
	p.showsEntry()
	p.apart(0, ".brand", ".chip")
	p.resize(740, 330)
	p.photograph("sideways")
	p.showsLatest(5, "#history")
	p.showsEntry()
	p.apart(0, ".brand", ".tabs", ".chip")
	for _, size := range [][2]int64{{1280, 800}, {320, 568}} {
		p.resize(size[0], size[1])
		p.tap(".menu summary")
		p.photograph(fmt.Sprint("menu", size[0]))
		p.tap(".menu summary")
		p.apart(0, ".brand", ".chip")
	}
}

func TestTheAdminsPagesAreAccessibleAndFit(t *testing.T) {
	eachTour(t, "/", func(o tour) {
		o.guess(secret)
		o.site.pass(48 * time.Hour)
		o.open("/daily")
		o.guess(o.site.dailySecret())
		o.stateIs("won")
		room := o.site.visit(o.device, "/rooms").makeRoom("race", widestName)
		o.open(room)
		o.inspectOpen(".menu")
		o.inspectPages(room + "/details")
		o.follow("main [data-complain]")
		o.tap("main summary")
		o.photograph("report")
		o.inspect("a complaint")
		o.follow("main .danger")
		o.inspect("a report sent")

		link, err := web.AdminLink(o.site.config)
		if err != nil {
			o.t.Fatal(err)
		}
		o.inspectPages("/admin/" + path.Base(link))
		o.follow("main .primary")
		o.photograph("usage")
		o.want(`String(new Set($$(".figures dd").map((e) => Math.round(e.getBoundingClientRect().top))).size)`, "1")
		o.inspectOpen("figure .fold")
		o.follow(".admin-tabs a:last-child")
		o.tap("#complaints summary")
		o.tap("#complaints .confirm summary")
		o.photograph("names")
		o.inspect("a replacement's question")
		o.follow("#complaints .danger")
		o.inspect("a name replaced")
	})
}
