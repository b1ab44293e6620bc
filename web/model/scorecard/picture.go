package scorecard

import (
	"bytes"
	"image/color"
	"image/png"
	"math"

	"numberbaseball/engine"
)

// Chat apps crop a picture to 2:1, or to its middle square, so the rows keep to that square.
const (
	width, height       = 800, 420
	rowWidth, rowHeight = 196, 68
	rowGap              = 8
	rowsAColumn         = 5
	lampStep            = 29
)

// The night palette of static/css/base.css.
var (
	night  = color.RGBA{0x0e, 0x16, 0x22, 0xff}
	panel  = color.RGBA{0x1a, 0x25, 0x35, 0xff}
	unlit  = color.RGBA{0x2c, 0x3a, 0x4f, 0xff}
	chalk  = color.RGBA{0x9a, 0xa7, 0xb9, 0xff}
	white  = color.RGBA{0xee, 0xf2, 0xf7, 0xff}
	ball   = color.RGBA{0x3f, 0xd0, 0x7f, 0xff}
	strike = color.RGBA{0xff, 0xc8, 0x3d, 0xff}
	out    = color.RGBA{0xff, 0x7a, 0x70, 0xff}
	seam   = color.RGBA{0xc4, 0x32, 0x2a, 0xff}
)

// PNG draws the card as a scoreboard by night, with a home run over it if the game was won.
func (c Card) PNG() ([]byte, error) {
	board := newCanvas(width, height, night)
	board.flight(c.Won())
	columns := (len(c.Scores) + rowsAColumn - 1) / rowsAColumn
	for i, score := range c.Scores {
		rows := (len(c.Scores) + columns - 1) / columns
		x := width/2 + (float64(i/rows)-float64(columns-1)/2)*(rowWidth+rowGap)
		y := height/2 + (float64(i%rows)-float64(rows-1)/2)*(rowHeight+rowGap)
		board.row(x, y, score, c.Length)
	}
	var file bytes.Buffer
	err := png.Encode(&file, board.Paletted)
	return file.Bytes(), err
}

// flight draws the ball, which has left the park or still lies at the plate.
func (c canvas) flight(won bool) {
	const plateX, plateY, ballX, ballY, dots = 90, 340, 700, 110, 36
	if !won {
		c.baseball(plateX, plateY)
		return
	}
	for dot := range dots {
		along := float64(dot) / dots
		c.disc(plateX+along*(ballX-plateX), plateY+along*(ballY-plateY)-170*math.Sin(along*math.Pi), 2+2*along, chalk)
	}
	c.baseball(ballX, ballY)
}

func (c canvas) baseball(x, y float64) {
	c.disc(x, y, 44, white)
	c.arc(x-58, y, 42, -42, 44, 2.2, seam)
	c.arc(x+58, y, 42, 138, 224, 2.2, seam)
}

// row draws one score around a point: a B line over an S line, so that no lamp looks like a place.
func (c canvas) row(x, y float64, score engine.Score, length int) {
	const round, line = 14, 15
	frame := func(inset float64, ink color.RGBA) {
		c.box(x, y, rowWidth/2-round, rowHeight/2-round, round-inset, ink)
	}
	switch {
	case score.Strikes == length:
		frame(0, strike)
	case score.IsOut():
		frame(0, out)
	}
	if score.Strikes == length || score.IsOut() {
		frame(3, panel)
	} else {
		frame(0, panel)
	}
	left := x - float64(length)*lampStep/2
	c.letterB(left, y-line)
	c.letterS(left, y+line)
	c.lamps(left, y-line, score.Balls, length, ball)
	c.lamps(left, y+line, score.Strikes, length, strike)
}

func (c canvas) lamps(x, y float64, lit, count int, ink color.RGBA) {
	for lamp := range count {
		if lamp == lit {
			ink = unlit
		}
		c.disc(x+float64(lamp+1)*lampStep, y, 11.5, ink)
	}
}

const pen = 1.4

func (c canvas) letterB(x, y float64) {
	c.box(x-5, y, 0, 8, pen, chalk)
	for _, bar := range []float64{-8, 0, 8} {
		c.box(x-2, y+bar, 3, 0, pen, chalk)
	}
	c.arc(x+0.5, y-4, 4, -90, 90, pen, chalk)
	c.arc(x+1.5, y+4, 4, -90, 90, pen, chalk)
}

func (c canvas) letterS(x, y float64) {
	c.arc(x, y-4.2, 4.2, 90, 335, pen, chalk)
	c.arc(x, y+4.2, 4.2, -90, 155, pen, chalk)
}
