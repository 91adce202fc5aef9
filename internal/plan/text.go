package plan

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"kitgen/internal/decode"
	"kitgen/internal/diag"
	"kitgen/internal/markup"
	"kitgen/internal/scenario"
	"kitgen/internal/spell"
	"kitgen/layout"
)

const (
	longestText    = 32 << 10
	largestPicture = 64 << 20
)

// text notes a thing's text, to be filled in once all else is known.
func (b *builder) text(prose decode.Prose, owner *Thing) *Text {
	text := b.ownText(prose, owner.Key.Value)
	if text != nil {
		text.owner = owner
	}
	return text
}

// ownText is for a text of the scenario itself, which everyone reads.
func (b *builder) ownText(prose decode.Prose, name string) *Text {
	if strings.TrimSpace(prose.Value) == "" {
		return nil
	}
	text := &Text{Source: prose.Text, Name: name}
	b.Evidence.Texts = append(b.Evidence.Texts, text)
	return text
}

func (b *builder) ownTexts(list []decode.Prose, name string) []*Text {
	var texts []*Text
	for _, prose := range list {
		if text := b.ownText(prose, name); text != nil {
			texts = append(texts, text)
		}
	}
	return texts
}

func (b *builder) fill(text *Text) {
	// A fault in a text breaks nothing that depends on its owner.
	by := part(text.Name)
	b.fillValues(text, by)
	var problem *diag.Problem
	if text.Document, problem = markup.Parse(text.Source.Value); problem != nil {
		b.problem(text.Source, by, problem)
	}
	for _, link := range text.Document.Links {
		b.fillLink(text, by, link)
	}
	for _, image := range text.Document.Images {
		before := len(*b.findings)
		image.Picture = b.picture(decode.Text{Value: image.Path, Span: text.Source.At(image.Start, image.End)})
		(*b.findings)[before:].Name(text.Name)
	}
}

func (b *builder) mention(at diag.Span, name string, by, of *Thing) {
	b.Evidence.Mentions = append(b.Evidence.Mentions, Mention{At: at, By: name, Of: of, by: by})
}

func (b *builder) fillValues(text *Text, by *Thing) {
	for from := 0; strings.Contains(text.Source.Value[from:], "{{"); {
		source := text.Source
		start, end, closed := scenario.NextPlaceholder(source.Value, from)
		if before := source.Value[:start]; strings.HasSuffix(before, `\`) || inCode(source.Value, start) {
			from = start + 2
			continue
		}
		if !closed {
			b.fail(by, diag.BadValue, source.At(start, start+2), "`{{` is never closed").Hintf("End the value with `}}`. To print the braces, write `\\{{`.")
			return
		}
		shown, used, problem := b.show(source.Value[start+2 : end-2])
		for _, thing := range used {
			b.mention(source.At(start, end), text.Name, text.owner, thing)
		}
		if problem != nil {
			b.problem(source, by, within(problem, start+2, end-2))
		}
		if len(source.Value)+len(shown) > 2*longestText {
			b.fail(by, diag.Limit, source.At(start, end), "with its values filled in, the text is far over the limit of 32 KiB").Hintf("Shorten the values.")
			return
		}
		text.Source, from = source.Replace(start, end, shown), start+len(shown)
	}
}

// inCode reports whether an offset stands between backticks on its line.
func inCode(text string, offset int) bool {
	lineStart := strings.LastIndexByte(text[:offset], '\n') + 1
	rest, _, _ := strings.Cut(text[offset:], "\n")
	return strings.Count(text[lineStart:offset], "`")%2 == 1 && strings.Contains(rest, "`")
}

// within moves a problem with part of a text to its place in the whole.
func within(problem *diag.Problem, start, end int) *diag.Problem {
	if isReported(problem) {
		return problem
	}
	moved := *problem
	if moved.Start, moved.End = problem.Start+start, problem.End+start; problem.End == 0 {
		moved.End = end
	}
	return &moved
}

// show works out what `{{expression}}` prints, and which things it used.
func (b *builder) show(expression string) (string, []*Thing, *diag.Problem) {
	if found := b.names.matches(expression, KindValue, KindRuler); len(found) > 0 {
		i := slices.IndexFunc(b.Values, func(v *Value) bool { return v.Thing == found[0] })
		return b.Values[i].typed, found[:1], nil
	}
	if spell.Same(expression, PlayersVariable) {
		return typedRange(b.Players), nil, nil
	}
	scope := b.newScope(nil)
	expr, problem := scope.parse(expression)
	if problem != nil {
		return "", nil, problem
	}
	if expr.HasDice() {
		return "", nil, &diag.Problem{Rule: diag.BadValue, Message: "`" + strings.TrimSpace(expression) + "` rolls dice, so it has no one value to print",
			Hint: "Write the dice without the braces, or print a chance with `{{odds(2D6 >= 7)}}`."}
	}
	shown, problem := b.showAll(expr)
	return shown, scope.used, problem
}

func typedRange(r scenario.Range) string {
	switch {
	case r.Low == r.High:
		return strconv.Itoa(r.Low)
	case r.Low < 0:
		return strconv.Itoa(r.Low) + " to " + strconv.Itoa(r.High)
	}
	return strconv.Itoa(r.Low) + "-" + strconv.Itoa(r.High)
}

// Percent rounds a chance for print. It is 0% or 100% only if that is exact.
func Percent(chance *big.Rat) string {
	whole := new(big.Rat).Mul(chance, big.NewRat(100, 1)).FloatString(0)
	switch {
	case whole == "0" && chance.Sign() > 0:
		return "<1%"
	case whole == "100" && !chance.IsInt():
		return ">99%"
	}
	return whole + "%"
}

// Decimal gives a number to at most two places.
func Decimal(number *big.Rat) string {
	return strings.TrimSuffix(strings.TrimRight(number.FloatString(2), "0"), ".")
}

func (b *builder) fillLink(text *Text, by *Thing, link *markup.Link) {
	thing, problem := b.resolve(link.Name, "thing")
	title := ""
	if problem != nil && len(b.names.matches(link.Name)) == 0 {
		thing, title = b.memberCalled(link.Name)
	}
	if thing == nil {
		problem.Message = strings.Replace(problem.Message, "there is no thing", "nothing is", 1)
		b.problem(text.Source, by, within(problem, link.Start, link.End))
		link.Shown = link.Name
		return
	}
	b.mention(text.Source.At(link.Start, link.End), text.Name, text.owner, thing)
	b.namings = append(b.namings, naming{text.owner, thing})
	link.Anchor = thing.Anchor
	if link.Shown == "" {
		link.Shown = cmp.Or(markup.Smarten(title), shownName(link.Name, thing))
	}
}

// shownName keeps the article before a name and the kind after it, so that "the Red zone" reads as the author wrote it.
func shownName(typed string, thing *Thing) string {
	const article = "the "
	name, key, shown := spell.Fold(typed), spell.Fold(thing.Key.Value), thing.Title
	if thing.within != nil {
		name, _, _ = strings.Cut(name, " on "+spell.Fold(thing.within.Key.Value))
	}
	if strings.HasPrefix(strings.ToLower(strings.TrimSpace(typed)), article) {
		if strings.HasPrefix(strings.ToLower(shown), article) {
			shown = spell.Capital(shown[len(article):])
		}
		shown = strings.TrimSpace(typed)[:len(article)-1] + " " + shown
	}
	kind, ok := strings.CutPrefix(strings.TrimPrefix(name, article), strings.TrimPrefix(key, article)+" ")
	if ok && !strings.HasSuffix(spell.Fold(shown), kind) {
		shown += " " + kind
	}
	return shown
}

// picture loads an image once, however often it is named.
func (b *builder) picture(name decode.Text) *layout.Image {
	path, ok := b.options.Files.Open(name, b.findings)
	if !ok {
		return nil
	}
	image, loaded := b.images[path]
	if !loaded {
		image = b.decodePicture(name)
		b.images[path] = image
	}
	if image != nil {
		b.Evidence.Pictures = append(b.Evidence.Pictures, Picture{name, image})
	}
	return image
}

func (b *builder) decodePicture(name decode.Text) *layout.Image {
	data, ok := b.options.Files.Bytes(name, largestPicture, b.findings)
	if !ok {
		return nil
	}
	image, err := layout.DecodeImage(data)
	if errors.Is(err, layout.ErrImageSize) {
		b.findings.Add(diag.Limit, name.Span, "the picture `%s` %s", name.Value, err).Hintf("Save a smaller copy. 3,000 pixels across fills a page.")
	} else if err != nil {
		b.findings.Add(diag.BadValue, name.Span, "the picture `%s` %s", name.Value, err).Hintf("Open it in a picture editor and save it again as a PNG or a JPEG.")
	}
	return image
}
