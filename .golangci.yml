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
          files: ["$all", "!**/bot/discord/**"]
          deny:
            - pkg: github.com/bwmarrin/discordgo
              desc: only bot/discord uses discordgo
        features:
          files: ["**/bot/commands/**", "**/bot/rolls/**", "**/bot/leagues/**", "**/bot/slash/**", "**/bot/chart/**", "**/bot/words/**", "!**/bot/commands/*_test.go"]
          deny:
            - pkg: referee/bot/discord
              desc: a feature knows nothing of the front ends
            - pkg: referee/bot/terminal
              desc: a feature knows nothing of the front ends
        rolls:
          files: ["**/bot/rolls/**", "**/solver/odds/**"]
          deny:
            - {pkg: referee/bot/leagues, desc: features do not import each other}
            - {pkg: referee/bot/commands, desc: features do not import each other}
            - {pkg: referee/solver/league, desc: features do not import each other}
        leagues:
          files: ["**/bot/leagues/**", "**/solver/league/**"]
          deny:
            - {pkg: referee/bot/rolls, desc: features do not import each other}
            - {pkg: referee/bot/commands, desc: features do not import each other}
            - {pkg: referee/solver/odds, desc: features do not import each other}
        readers: # paste → table → line → token
          files: ["**/bot/leagues/token/**", "**/bot/leagues/line/**", "**/bot/leagues/table/**", "**/bot/leagues/form/**", "**/bot/leagues/records/**"]
          deny:
            - {pkg: referee/bot/leagues/paste, desc: only season reads a whole paste}
        line:
          files: ["**/bot/leagues/token/**", "**/bot/leagues/line/**"]
          deny:
            - {pkg: referee/bot/leagues/table, desc: a line knows nothing of its neighbours}
        token:
          files: ["**/bot/leagues/token/**"]
          deny:
            - {pkg: referee/bot/leagues/line, desc: a token knows no team}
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
