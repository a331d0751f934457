package maze

// Meet is the search of Distance with rounds of any length, so that a small maze takes many.
func (m *Maze) Meet(finish Point, round int) (int, error) { return m.meet(m.start, finish, round) }
