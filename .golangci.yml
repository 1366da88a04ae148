version: "2"

linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    errcheck:
      # Files that are written are closed, and checked, in internal/files.
      exclude-functions: [(*os.File).Close, os.RemoveAll]
    misspell:
      locale: UK
      ignore-rules: [color, colors, center, license, sanitize, sanitized, sanitizer, canceled, initialize, signaled]
    depguard:
      rules:
        command-line:
          files: ["!**/cmd/*.go", "!**/internal/tools/manual/*.go", "!$test"]
          deny:
            - {pkg: github.com/spf13, desc: only cmd uses cobra and viper}
        top:
          files: ["**/internal/**", "**/pkg/**", "!**/internal/tools/manual/*.go"]
          deny:
            - {pkg: github.com/baem-dev/baem/cmd, desc: nothing depends on cmd}
        public:
          files: ["**/pkg/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/baem-dev/baem/internal, desc: "pkg stands alone, but for plumbing"}
          allow:
            - github.com/baem-dev/baem/internal/files
            - github.com/baem-dev/baem/internal/hugepage
            - github.com/baem-dev/baem/internal/lazy
            - github.com/baem-dev/baem/internal/msg
            - github.com/baem-dev/baem/internal/text
        screen:
          files: ["**/internal/**", "!**/internal/ui/**", "!**/internal/tools/**", "!$test"]
          deny:
            - {pkg: github.com/baem-dev/baem/internal/ui, desc: "the work returns messages, and only ui shows them"}
        running:
          files: ["**/internal/source/*", "**/internal/lang/*", "**/internal/proc/*", "**/internal/program/*", "**/internal/judge/*", "!$test"]
          deny:
            - {pkg: github.com/baem-dev/baem/internal/explain, desc: a verdict does not depend on its explanation}
            - {pkg: github.com/baem-dev/baem/internal/patch, desc: a verdict does not depend on its patch}
            - {pkg: github.com/baem-dev/baem/internal/verify, desc: verify calls the stages}

formatters:
  enable: [gofmt]
