package syntax

// File is the tree of a script.
type File struct {
	Uses   []Ref
	Goals  []Goal
	Macros []*Macro
	// Title has the other lines above the first of those, and Loose the other lines outside macros.
	// Neither has comments or blank lines.
	Title, Loose []Ref
}

// Macro is a macro's definition.
type Macro struct {
	Name   string
	Header Ref
	Body   []Statement
	// End is the ENDMACRO, and zero if that is missing.
	End Ref
	// Lines counts the lines of the body that are not empty, and Depth is how deep its blocks are nested.
	Lines, Depth int32
	// Arguments is one more than the highest of $0 to $9 in the body.
	Arguments int
}

// Statement is one line that does something, or else a block.
type Statement struct {
	Line  Ref
	Block *Block
}

// Block is an IF with its ELSEIF and ELSE branches, or a WHILENOT with its one.
type Block struct {
	Branches []Branch
	// End is the ENDIF or ENDWHILE, and zero if that is missing.
	End Ref
}

// Kind returns IfLine or WhileNotLine.
func (b *Block) Kind() Kind { return b.Branches[0].Kind }

// Branch is a line that opens a level, with the lines under it.
type Branch struct {
	Kind   Kind
	Header Ref
	Body   []Statement
}
