package maze

// Bidirectional is the search of Distance with rounds of any length, so that a small maze takes many.
func (m *Maze) Bidirectional(finish Point, round int) (int, error) {
	return m.bidirectional(finish, round)
}
