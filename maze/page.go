package maze

// A page is a text file, taken apart. As a text it is the rows of the maze.
type page struct {
	text

	header text // lines of numbers right above the rows
	whole  text // with the margins: blank lines and titles
}

func newPage(whole text) (page, error) {
	const tooMany = "the maze is past the limit of 100,000 blank lines or titles %s it"
	body := bodyOf(whole)
	switch {
	case body.count == 0 && isMovingAI(page{whole: whole}):
	case body.count == 0:
		return page{}, whole.head().faultf(0, "no maze: the file is empty or holds only words (a wall is #)")
	case body.first-whole.first > maxMargin:
		return page{}, body.head().faultf(0, tooMany, "above")
	case whole.lastNumber()-body.lastNumber() > maxMargin:
		return page{}, body.last().faultf(0, tooMany, "below")
	}
	header := headerOf(body)
	p := page{body.after(header.count), header, whole}
	for p.count > 1 && p.head().isBlank() {
		p.text = p.after(1)
	}
	if p.count > maxRows && !isNum(p) {
		return page{}, p.head().faultf(0, "the maze is past %s", theRowLimit)
	}
	return p, nil
}

func (p page) withHeader() text { return p.whole.between(p.header.first, p.lastNumber()) }
