version: "2"

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        everywhere:
          deny:
            - { pkg: "math/rand$", desc: use math/rand/v2 }
            - { pkg: charm.land/lipgloss/v2/compat, desc: it queries the terminal at start }
        engines:
          files: ["!**/cmd/cubemaze/**", "!**/tui/**"]
          deny:
            - { pkg: github.com/cubemaze/cubemaze/tui, desc: "imports run from cmd to tui to the engines" }
            - { pkg: charm.land, desc: only tui and cmd know a terminal library }
            - { pkg: github.com/charmbracelet, desc: only tui and cmd know a terminal library }
        no-command-line:
          files: ["!**/cmd/cubemaze/**"]
          deny:
            - { pkg: github.com/spf13, desc: only cmd knows the command line }
            - { pkg: github.com/cubemaze/cubemaze/cmd, desc: "imports run from cmd to tui to the engines" }
        cube-half:
          files: ["${base-path}/cube/**", "${base-path}/rublan/**"]
          deny:
            - { pkg: github.com/cubemaze/cubemaze/maze, desc: the halves meet only in dwarf/script }
            - { pkg: github.com/cubemaze/cubemaze/dwarf, desc: the halves meet only in dwarf/script }
        maze-half:
          files: ["${base-path}/maze/**", "${base-path}/dwarf/**", "!${base-path}/dwarf/script/**"]
          list-mode: lax
          allow: [github.com/cubemaze/cubemaze/cube/animation]
          deny:
            - { pkg: github.com/cubemaze/cubemaze/cube, desc: the halves meet only in dwarf/script }
            - { pkg: github.com/cubemaze/cubemaze/rublan, desc: the halves meet only in dwarf/script }
            - { pkg: github.com/cubemaze/cubemaze/dwarf/script, desc: it would bring the cube half along }
        any-world:
          files: ["${base-path}/rublan/internal/syntax/**", "${base-path}/tui/internal/ide/**", "${base-path}/dwarf/script/**", "!$test"]
          list-mode: lax
          allow: [github.com/cubemaze/cubemaze/cube/userfile, github.com/cubemaze/cubemaze/cube/budget]
          deny:
            - { pkg: github.com/cubemaze/cubemaze/cube, desc: "the syntax, the debugger's panes and the maze as a world know no cube" }
        tabs:
          files: ["**/tui/internal/**", "!**/tui/internal/puppettab/**", "!$test"]
          deny:
            - { pkg: github.com/cubemaze/cubemaze/tui/internal/comparetab, desc: only package tui knows the tabs }
            - { pkg: github.com/cubemaze/cubemaze/tui/internal/cubetab, desc: only package tui knows the tabs }
            - { pkg: github.com/cubemaze/cubemaze/tui/internal/learntab, desc: only package tui knows the tabs }
            - { pkg: github.com/cubemaze/cubemaze/tui/internal/mazetab, desc: only package tui knows the tabs }
            - { pkg: github.com/cubemaze/cubemaze/tui/internal/practicetab, desc: only package tui knows the tabs }
            - { pkg: github.com/cubemaze/cubemaze/tui/internal/puppettab, desc: only package tui knows the tabs }
        picture:
          files: ["${base-path}/cube/picture/**"]
          deny:
            - { pkg: golang.org/x/term, desc: a picture knows no terminal }
            - { pkg: golang.org/x/sys, desc: a picture knows no terminal }
            - { pkg: github.com/clipperhouse, desc: a picture knows no terminal }
        no-puzzle:
          files: ["${base-path}/cube/animation/**", "${base-path}/cube/budget/**", "${base-path}/cube/userfile/**", "!$test"]
          deny:
            - { pkg: github.com/cubemaze/cubemaze, desc: "both halves use these, so they know no puzzle" }
        cube:
          files: ["${base-path}/cube/**"]
          deny:
            - { pkg: github.com/cubemaze/cubemaze/rublan, desc: "rublan imports cube, not the other way" }
        maze:
          files: ["${base-path}/maze/**"]
          deny:
            - { pkg: github.com/cubemaze/cubemaze/dwarf, desc: "dwarf imports maze, not the other way" }
        shared-with-commands:
          files: ["**/tui/load/**", "**/tui/safe/**"]
          deny:
            - { pkg: charm.land, desc: load and safe stay free of the screen's libraries }
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    forbidigo:
      forbid:
        - pattern: ^(fmt\.Print.*|print|println)$
          msg: engines print nothing, and commands print to cmd.OutOrStdout()
    gocritic:
      disabled-checks: [ifElseChain]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go
        linters: [forbidigo]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
