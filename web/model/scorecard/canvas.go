package scorecard

import (
	"image"
	"image/color"
	"math"
)

// canvas paints smooth shapes with few colours, which keeps its file small.
type canvas struct{ *image.Paletted }

func newCanvas(width, height int, ground color.RGBA) canvas {
	return canvas{image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{ground})}
}

// box paints all within radius of a rectangle, given by its centre and half its sides. So it also draws discs and bars.
func (c canvas) box(x, y, halfWidth, halfHeight, radius float64, ink color.RGBA) {
	solid := c.index(ink)
	area := image.Rect(int(x-halfWidth-radius)-1, int(y-halfHeight-radius)-1, int(x+halfWidth+radius)+2, int(y+halfHeight+radius)+2)
	area = area.Intersect(c.Rect)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			dx, dy := max(math.Abs(float64(column)-x)-halfWidth, 0), max(math.Abs(float64(row)-y)-halfHeight, 0)
			switch quarters := int(4 * (radius + 0.6 - math.Sqrt(dx*dx+dy*dy))); {
			case quarters >= 4:
				c.SetColorIndex(column, row, solid)
			case quarters > 0:
				c.SetColorIndex(column, row, c.index(mix(c.At(column, row), ink, quarters)))
			}
		}
	}
}

func (c canvas) disc(x, y, radius float64, ink color.RGBA) { c.box(x, y, 0, 0, radius, ink) }

// arc paints part of a circle with a pen, between two angles in degrees, clockwise from three o'clock.
func (c canvas) arc(x, y, radius, from, to, pen float64, ink color.RGBA) {
	for angle := from; angle <= to; angle += 80 / radius {
		sin, cos := math.Sincos(angle * math.Pi / 180)
		c.disc(x+radius*cos, y+radius*sin, pen, ink)
	}
}

// index adds a colour to the palette, unless a near one is there or it is full.
func (c canvas) index(ink color.RGBA) uint8 {
	const most, near = 256, 8
	nearest := c.Palette.Index(ink)
	have, _ := c.Palette[nearest].(color.RGBA)
	apart := func(a, b uint8) bool { return max(a, b)-min(a, b) > near }
	if len(c.Palette) < most && (apart(have.R, ink.R) || apart(have.G, ink.G) || apart(have.B, ink.B)) {
		nearest = len(c.Palette)
		c.Palette = append(c.Palette, ink)
	}
	return uint8(nearest) //nolint:gosec // below most
}

func mix(under color.Color, ink color.RGBA, quarters int) color.RGBA {
	ground, _ := under.(color.RGBA)
	part := func(a, b uint8) uint8 { return uint8((int(a)*(4-quarters) + int(b)*quarters) / 4) } //nolint:gosec // a mean of bytes
	return color.RGBA{R: part(ground.R, ink.R), G: part(ground.G, ink.G), B: part(ground.B, ink.B), A: ink.A}
}
