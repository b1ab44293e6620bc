package deduce

import "slices"

// maxWaypoints bounds the search for a shorter chain, which grows quickly with its length.
const maxWaypoints = 1000

// waypoint is a memo that some inferences lead to from an assumption.
type waypoint struct {
	memo  memo
	by    inference
	from  int // the index of the waypoint before it
	depth int
}

// shorten replaces a trial's chain with the shortest one from the same
// assumption. Following the cheapest inferences first can miss it, because one
// step may give what two cheaper ones gave.
func (r *reasoner) shorten(t *trial) {
	start := r.memo.with(t.supposed).implied()
	way := []waypoint{{memo: start}}
	seen := map[memo]bool{start: true}
	for at := 0; at < len(way) && way[at].depth < t.proof.length(); at++ {
		here := way[at]
		r.scan.start(here.memo)
		r.scan.tierOne(r.open)
		r.scan.tierTwo(r.open)
		if end := slices.IndexFunc(r.scan.found, inference.isContradiction); end >= 0 {
			*t = trial{supposed: t.supposed, memo: start, contradiction: r.scan.found[end]}
			t.retrace(way, at)
			t.proof = t.behind(t.contradiction)
			return
		}
		if here.depth+1 == t.proof.length() {
			continue
		}
		for _, i := range r.scan.found {
			next := here.memo.with(i.gives).implied()
			if len(way) < maxWaypoints && !next.clashes() && !seen[next] {
				seen[next] = true
				way = append(way, waypoint{memo: next, by: i, from: at, depth: here.depth + 1})
			}
		}
	}
}

// retrace takes the inferences that lead to a waypoint.
func (t *trial) retrace(way []waypoint, at int) {
	if at > 0 {
		t.retrace(way, way[at].from)
		t.take(way[at].by, t.behind(way[at].by))
	}
}
