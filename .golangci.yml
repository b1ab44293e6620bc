version: "2"

run:
  timeout: 10m

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - funlen
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocognit
    - gocritic
    - godox
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - reassign
    - revive
    - rowserrcheck
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      # Imports run one way: cmd, web, templates, web/model, engine/match and engine/solver, engine.
      rules:
        rules-import-nothing-of-ours:
          files: ["**/engine/*.go", "!$test"]
          deny:
            - { pkg: numberbaseball/engine/match, desc: matches build on the rules }
            - { pkg: numberbaseball/engine/solver, desc: the solver builds on the rules }
        match-and-solver-stand-apart:
          files: ["**/engine/match/**", "!$test"]
          deny:
            - { pkg: numberbaseball/engine/solver, desc: a match does not know who picks the guesses }
        solver-and-match-stand-apart:
          files: ["**/engine/solver/**", "!$test"]
          deny:
            - { pkg: numberbaseball/engine/match, desc: the solver takes clues and never a secret }
        engine-is-pure:
          files: ["**/engine/**"]
          deny:
            - { pkg: numberbaseball/cmd, desc: the engine knows no front end }
            - { pkg: numberbaseball/web, desc: the engine knows no front end }
            - { pkg: numberbaseball/templates, desc: the engine holds no wording }
            - { pkg: numberbaseball/static, desc: the engine knows no front end }
            - { pkg: net/http, desc: the engine knows no HTTP }
            - { pkg: database/sql, desc: the engine knows no SQL }
        views-know-no-server:
          files: ["**/templates/**", "**/static/**"]
          deny:
            - { pkg: numberbaseball/cmd, desc: views are handed what they show }
            - { pkg: numberbaseball/web$, desc: views are handed what they show }
            - { pkg: numberbaseball/web/internal, desc: views read web/model alone }
        model-is-pure:
          files: ["**/web/model/**", "!$test"]
          list-mode: strict
          allow: [$gostd, numberbaseball/engine, numberbaseball/web/model, github.com/rivo/uniseg, github.com/TwiN/go-away, golang.org/x/text]
          deny:
            - { pkg: net/http, desc: the model knows no request }
            - { pkg: os, desc: the model knows no machine }
        web-knows-no-command:
          files: ["**/web/**"]
          deny:
            - { pkg: numberbaseball/cmd, desc: commands build on the server }
        only-handlers-know-echo:
          files: ["!**/web/internal/handlers/**", "!$test"]
          deny:
            - { pkg: github.com/labstack/echo, desc: only handlers know Echo }
        only-handlers-know-views:
          files: ["**/web/**", "!**/web/internal/handlers/**", "!$test"]
          deny:
            - { pkg: numberbaseball/templates, desc: a use case returns domain values }
            - { pkg: github.com/a-h/templ, desc: a use case returns domain values }
        only-the-store-knows-sql:
          files: ["**/web/**", "!**/web/internal/store/**", "!**/web/internal/tests/webtest/**", "!$test"]
          deny:
            - { pkg: database/sql, desc: queries belong in the store }
        cookies-know-no-storage:
          files: ["**/web/internal/session/**", "!$test"]
          deny:
            - { pkg: numberbaseball/web/internal/store, desc: a cookie opens when the database is down }
        rooms-need-no-request:
          files: ["**/web/internal/rooms/**", "!$test"]
          deny:
            - { pkg: net/http, desc: a room changes without a request }
            - { pkg: numberbaseball/web/internal/session, desc: a room changes without a request }
    exhaustive:
      default-signifies-exhaustive: true
    funlen:
      lines: 70
      statements: 50
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    generated: disable
    presets:
      - std-error-handling
    rules:
      # In templ's output only imports are ours, so drop every finding that does not start as depguard's do, with "import".
      - path: _templ\.go
        text: ^([^i]|i[^m])
      # A table of cases is long without being hard to follow.
      - path: _test\.go
        linters: [funlen]
      # So is a table of one language's words.
      - path: templates/i18n/.*_[a-z]{2}\.go
        linters: [funlen]
      # bodyclose cannot see a body that a test's own client has read and closed.
      - path: _test\.go
        linters: [bodyclose]

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [numberbaseball]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
