package layout

import (
	"encoding/binary"
	"errors"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Face is one TrueType font. It is safe for parallel use. Its measures are in ems: multiply them by the type size.
type Face struct {
	name string
	ttf  []byte

	once    sync.Once
	font    *sfnt.Font
	err     error
	em      fixed.Int26_6 // the scale at which sfnt answers in whole font units
	metrics Metrics

	// Most text is ASCII, which is looked up without a lock.
	asciiGlyphs []glyphInfo
	asciiKerns  []atomic.Int32 // twice the font units plus one, or 0 until known

	glyphs   memo[rune, glyphInfo]
	kerns    memo[[2]rune, fixed.Int26_6]
	outlines memo[rune, Path]
}

// Metrics are a face's heights, all positive, in ems.
type Metrics struct{ Ascent, Descent, CapHeight float64 }

type glyphInfo struct {
	index   sfnt.GlyphIndex
	advance float64
}

const (
	lastRune = 0xFFFF // the highest character that a PDF can be given
	ascii    = 128
)

var (
	errNotFont    = errors.New("is not a TrueType font")
	errPostScript = errors.New("is an OpenType font with PostScript outlines (OTF), not a TrueType font")
	errWebFont    = errors.New("is a web font (WOFF), not a TrueType font")
	errCollection = errors.New("is a collection of fonts (TTC), not one TrueType font")
	errDamaged    = errors.New("is a damaged or incomplete font")
)

// NewFace wraps a font that is known to be sound, without reading it. The name must be unique in a document.
func NewFace(name string, ttf []byte) *Face { return &Face{name: name, ttf: ttf} }

// ParseFace reads a font that may not be sound. An error's text follows the file's name: "is not a TrueType font".
func ParseFace(name string, ttf []byte) (_ *Face, err error) {
	defer func() {
		if recover() != nil { // sfnt trusts some of a font's offsets
			err = errDamaged
		}
	}()
	if err := checkTables(ttf); err != nil {
		return nil, err
	}
	f := NewFace(name, ttf)
	if !f.load() {
		return nil, errDamaged
	}
	var buffer sfnt.Buffer
	for i := range f.font.NumGlyphs() {
		// A rare kind of glyph that sfnt cannot draw does not make the font unsound.
		_, err := f.font.LoadGlyph(&buffer, sfnt.GlyphIndex(i), f.em, nil)
		if err != nil && !strings.Contains(err.Error(), "unsupported") {
			return nil, errDamaged
		}
	}
	return f, nil
}

// checkTables makes sure that the file is TrueType, and holds all of each table that embedding it needs.
func checkTables(ttf []byte) error {
	const header, entry = 12, 16
	if len(ttf) < header {
		return errNotFont
	}
	switch string(ttf[:4]) {
	case "\x00\x01\x00\x00", "true":
	case "OTTO":
		return errPostScript
	case "wOFF", "wOF2":
		return errWebFont
	case "ttcf":
		return errCollection
	default:
		return errNotFont
	}
	count := int(binary.BigEndian.Uint16(ttf[4:]))
	if header+count*entry > len(ttf) {
		return errDamaged
	}
	has := map[string]bool{}
	for i := range count {
		e := ttf[header+i*entry:]
		if uint64(binary.BigEndian.Uint32(e[8:]))+uint64(binary.BigEndian.Uint32(e[12:])) > uint64(len(ttf)) {
			return errDamaged
		}
		has[string(e[:4])] = true
	}
	if has["CFF "] || has["CFF2"] {
		return errPostScript
	}
	for _, tag := range []string{"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post"} {
		if !has[tag] {
			return errDamaged
		}
	}
	return nil
}

// load parses the font once, and reports whether it can be used.
func (f *Face) load() bool {
	f.once.Do(func() {
		if f.font, f.err = sfnt.Parse(f.ttf); f.err != nil {
			return
		}
		f.em = fixed.Int26_6(f.font.UnitsPerEm())
		var m font.Metrics
		m, f.err = f.font.Metrics(nil, f.em, font.HintingNone)
		height := func(h fixed.Int26_6, usual float64) float64 {
			if h == 0 {
				return usual
			}
			return f.ems(max(h, -h))
		}
		f.metrics = Metrics{height(m.Ascent, 0.9), height(m.Descent, 0.25), height(m.CapHeight, 0.7)}
		f.asciiGlyphs, f.asciiKerns = make([]glyphInfo, ascii), make([]atomic.Int32, ascii*ascii)
		var buffer sfnt.Buffer
		for r := ' '; r < ascii; r++ {
			f.asciiGlyphs[r] = f.readGlyph(&buffer, r)
		}
	})
	return f.err == nil
}

func (f *Face) ems(units fixed.Int26_6) float64 { return float64(units) / float64(f.em) }

// Name is the name that the face was given.
func (f *Face) Name() string { return f.name }

// TTF is the font's file. It is shared: copy it for anything that may write to it.
func (f *Face) TTF() []byte { return f.ttf }

// Metrics gives the face's heights.
func (f *Face) Metrics() Metrics {
	f.load()
	return f.metrics
}

func (f *Face) glyph(r rune) glyphInfo {
	switch {
	case r < 0 || r > lastRune || !f.load():
		return glyphInfo{}
	case r < ascii:
		return f.asciiGlyphs[r]
	}
	return f.glyphs.get(r, func() glyphInfo { return f.readGlyph(nil, r) })
}

func (f *Face) readGlyph(buffer *sfnt.Buffer, r rune) glyphInfo {
	index, err := f.font.GlyphIndex(buffer, r)
	if err != nil {
		return glyphInfo{}
	}
	advance, err := f.font.GlyphAdvance(buffer, index, f.em, font.HintingNone)
	if err != nil {
		return glyphInfo{}
	}
	return glyphInfo{index, f.ems(advance)}
}

// Index is the number of a character's glyph, or 0 if the face lacks it.
func (f *Face) Index(r rune) uint16 { return uint16(f.glyph(r).index) }

// Advance is a character's natural width.
func (f *Face) Advance(r rune) float64 { return f.glyph(r).advance }

// Kern is what to add to the advance of left when right follows it.
func (f *Face) Kern(left, right rune) float64 {
	if !f.load() {
		return 0
	}
	if uint32(left|right) >= ascii {
		return f.ems(f.kerns.get([2]rune{left, right}, func() fixed.Int26_6 { return f.readKern(left, right) }))
	}
	known := &f.asciiKerns[left*ascii+right]
	if known.Load() == 0 {
		known.Store(int32(f.readKern(left, right))<<1 | 1)
	}
	return f.ems(fixed.Int26_6(known.Load() >> 1))
}

func (f *Face) readKern(left, right rune) fixed.Int26_6 {
	// sfnt indexes a font's kerning classes unchecked. A pair that a faulty table cannot answer is not kerned.
	defer func() { _ = recover() }()
	units, _ := f.font.Kern(nil, f.glyph(left).index, f.glyph(right).index, f.em, font.HintingNone)
	return units
}

// Outline is a character's shape, one em high, with its origin on the baseline. Fill it by the non-zero rule.
// The path is shared, and must not be changed.
func (f *Face) Outline(r rune) Path {
	return f.outlines.get(r, func() Path {
		if !f.load() {
			return nil
		}
		segments, err := f.font.LoadGlyph(nil, f.glyph(r).index, f.em, nil)
		if err != nil || len(segments) == 0 {
			return nil
		}
		var p Path
		for _, s := range segments {
			at := func(i int) Point { return Point{f.ems(s.Args[i].X), f.ems(s.Args[i].Y)} }
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				p = p.Close().Move(at(0))
			case sfnt.SegmentOpLineTo:
				p = p.Line(at(0))
			case sfnt.SegmentOpQuadTo:
				p = p.quad(p[len(p)-1].To, at(0), at(1))
			case sfnt.SegmentOpCubeTo:
				p = p.Curve(at(0), at(1), at(2))
			}
		}
		return p.Close()
	})
}

// Outline is the shape of the whole run, in its frame's coordinates.
func (t Text) Outline() Path {
	var p Path
	x := t.At.X
	for _, g := range t.Glyphs {
		p = append(p, t.Face.Outline(g.Rune).Transform(Matrix{A: t.Size, D: t.Size, E: x, F: t.At.Y})...)
		x += g.Advance
	}
	return p
}

// memo remembers answers, for any number of goroutines.
type memo[K comparable, V any] struct {
	lock  sync.RWMutex
	known map[K]V
}

func (m *memo[K, V]) get(key K, find func() V) V {
	m.lock.RLock()
	value, ok := m.known[key]
	m.lock.RUnlock()
	if ok {
		return value
	}
	value = find()
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.known == nil {
		m.known = map[K]V{}
	}
	m.known[key] = value
	return value
}
