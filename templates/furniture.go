package templates

import (
	"context"
	"io"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"numberbaseball/engine"
	"numberbaseball/templates/i18n"
)

// Furniture keeps the parts of a board that follow from the language and the rules alone, such as the keypad.
// They are half the work of drawing one, in `bench guess` and `bench beside`. The zero value is ready for use.
type Furniture struct {
	mu    sync.Mutex
	drawn map[furnishing]string
}

type furnishing struct {
	name     string
	language *i18n.Messages
	rules    engine.Rules
}

// furnish draws its children once, and repeats them. The name must tell apart whatever else they show.
func furnish(p *Page, name string, rules engine.Rules) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		key := furnishing{name, p.T, rules}
		text, drawn := p.Furniture.find(key)
		if !drawn {
			var fresh strings.Builder
			if err := templ.GetChildren(ctx).Render(templ.ClearChildren(ctx), &fresh); err != nil {
				return err
			}
			text = fresh.String()
			p.Furniture.keep(key, text)
		}
		_, err := io.WriteString(w, text)
		return err
	})
}

func (f *Furniture) find(key furnishing) (text string, drawn bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	text, drawn = f.drawn[key]
	return text, drawn
}

func (f *Furniture) keep(key furnishing, text string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.drawn == nil {
		f.drawn = map[furnishing]string{}
	}
	f.drawn[key] = text
}
