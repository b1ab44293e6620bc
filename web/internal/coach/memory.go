package coach

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"numberbaseball/engine"
)

// estimateLife is how long an estimate is kept where another try may well bring a proof.
const estimateLife = time.Minute

// memory holds the latest answers, so that a reload starts no search.
type memory[Answer any] struct {
	*lru.Cache[string, remembered[Answer]]
}

type remembered[Answer any] struct {
	answer Answer
	until  time.Time // zero for as long as there is room
}

func newMemory[Answer any](size int) memory[Answer] {
	cache, _ := lru.New[string, remembered[Answer]](size) // fails only for a size below 1
	return memory[Answer]{cache}
}

func (m memory[Answer]) recall(key string) (Answer, bool) {
	found, ok := m.Get(key)
	return found.answer, ok && (found.until.IsZero() || time.Now().Before(found.until))
}

// keep drops a hurried estimate, which cost little. The longest codes are beyond proof, so their estimates last.
func (m memory[Answer]) keep(key string, answer Answer, rules engine.Rules, proven, hurried bool) {
	switch {
	case proven, !hurried && rules.Length() == engine.MaxLength:
		m.Add(key, remembered[Answer]{answer: answer})
	case !hurried:
		m.Add(key, remembered[Answer]{answer, time.Now().Add(estimateLife)})
	}
}
