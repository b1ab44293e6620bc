package i18n

// Run is the wording of the timed run.
type Run struct {
	Title, Lead, Terms, Invited string
	OwnFirst                    string
	Start, Again, Stop, StopAsk string
	Number, OnTo                func(puzzle int) string
	Hits, Outs, Count           func(n int) string
	Hit                         string
	Out                         func(answer string) string
	Best, NewBest, Repeated     string
	Misses, YouSaid, Challenge  string
	ShareText                   func(solved int) string
}
