version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        discordgo:
          files: ["$all", "!**/bot/internal/discord/**", "!**/barebot/*.go"]
          deny:
            - pkg: github.com/bwmarrin/discordgo
              desc: only bot/internal/discord uses discordgo
        solver:
          files: ["**/solver/**"]
          deny:
            - pkg: referee/bot
              desc: imports point from cmd to bot to solver
    errcheck:
      exclude-functions: # closing what was only read, or a socket that is done with
        - (io.Closer).Close
        - (io.ReadCloser).Close
        - (*os.File).Close
        - (net.Conn).Close
        - (*net/http.Server).Close
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable: [gofmt, gci]
  settings:
    gci:
      sections: [standard, default, localmodule]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
