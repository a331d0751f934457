package drill

import (
	"strings"

	"github.com/cubemaze/cubemaze/rublan/methods"
)

// Owner returns the name of the script that a stage's times belong to, given that of the script that was compiled.
// It is the script that defines the stage's macro. So scripts that use one stage share its times, also with
// algorithms of their own for its cases, and two stages that merely have one name do not.
func (m *Method) Owner(stage *Stage, script string) string {
	if stage.whole {
		return m.ownerOfWhole(script)
	}
	return m.ownerOfMacro(stage.Name)
}

// ownerOfWhole returns the script that defines main, unless a user's has replaced one of that script's stages.
func (m *Method) ownerOfWhole(script string) string {
	main := m.ownerOfMacro("main")
	if main == script {
		return main
	}
	for _, stage := range m.stages {
		owner := m.ownerOfMacro(stage.Name)
		if owner == script || isBuiltIn(main) && !isBuiltIn(owner) {
			return owner
		}
	}
	return main
}

// ownerOfMacro takes a built-in part, such as cfop-pll, for the method that it is named after.
func (m *Method) ownerOfMacro(name string) string {
	place, defined := m.program.Definition(name)
	if !defined { // the stage is a SOLVE line of main
		place, _ = m.program.Definition("main")
	}
	part, _ := methods.Find(place.File)
	family, _, _ := strings.Cut(place.File, "-")
	if part.Kind == methods.Part && isBuiltIn(family) {
		return family
	}
	return place.File
}

func isBuiltIn(script string) bool {
	_, found := methods.Find(script)
	return found
}
