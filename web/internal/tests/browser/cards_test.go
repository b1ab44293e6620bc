package browser

import (
	"fmt"
	"testing"
)

func TestTheRowsOfACardNeverCrowdOnASmallPhone(t *testing.T) {
	p := newSite(t).visit(device{}, "/")
	for _, query := range []string{"length=4&clues=1234:2B2S", "length=5&clues=12345:2B2S"} {
		p.open("/solver?" + query)
		for _, width := range []int64{320, 360, 390} {
			p.become(device{width: width, height: 640})
			p.want(fmt.Sprintf(`(() => {
				const parts = $$(".clues .line > *").map((part) => part.getBoundingClientRect()).filter((box) => box.width > 1);
				const digit = $(".clues .code b:last-child").getBoundingClientRect();
				const next = Math.min(...parts.map((box) => box.left).filter((left) => left > digit.left));
				return innerWidth === %d && next - digit.right >= 4 && $(".clues .bare").offsetWidth >= 44;
			})()`, width), "true")
		}
	}
}
