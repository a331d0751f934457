// Package review splits a solve that someone wrote down into the stages of its method, and sets the shortest way
// beside each.
//
// [Read] takes a [Reconstruction] from text as people paste it (reconstruction.go, lines.go), or from a link (link.go).
//
// A method is a list of goals of package goal, one for each stage (methods.go). To find the method of a solve, every
// method is tried in each of the 24 orientations of the cube, and a stage ends at the first move after which its
// goal holds. All methods fit a solved cube at its last move, but only the true one reaches its goals early. So a
// match scores the rarity of the last goal that is reached, summed over all turns, and the best score wins (match.go).
// A solve that reaches no goal early, such as a computer's, has no method.
//
// A stage may do more than its name says: a cross comes with a pair, or one algorithm solves the whole last layer.
// Its shortest way leads to all that it did (stage.go).
package review
