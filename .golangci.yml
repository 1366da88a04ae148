version: "2"

linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    errcheck:
      # Files that are written are closed, and checked, in internal/safefile.
      exclude-functions: [(*os.File).Close, os.RemoveAll]
    misspell:
      locale: UK
      ignore-rules: [color, colors, center, license, sanitize, sanitized, sanitizer, canceled, initialize, signaled]
    depguard:
      rules:
        command-line:
          files: ["!**/cmd/*.go", "!**/internal/manual/*.go"]
          deny:
            - {pkg: github.com/spf13, desc: only cmd uses cobra and viper}
        top:
          files: ["**/internal/**", "**/pkg/**", "!**/internal/manual/*.go"]
          deny:
            - {pkg: github.com/baem-dev/baem/cmd, desc: nothing depends on cmd}
        # Each package may import only these of ours. docs/architecture.md draws the same.
        sim:
          files: ["**/pkg/sim/*.go", "!$test"]
          list-mode: lax
          deny: &ours [{pkg: github.com/baem-dev/baem, desc: see docs/architecture.md}]
          allow:
            - github.com/baem-dev/baem/internal/hugepage
        format:
          files: ["**/pkg/format/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/internal/lazy
            - github.com/baem-dev/baem/pkg/sim
            - github.com/baem-dev/baem/internal/hugepage
        gen:
          files: ["**/pkg/gen/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/pkg/sim
            - github.com/baem-dev/baem/pkg/format
        hugepage:
          files: ["**/internal/hugepage/*.go", "!$test"]
          list-mode: lax
          deny: *ours
        msg:
          files: ["**/internal/msg/*.go", "!$test"]
          list-mode: lax
          deny: *ours
        proc:
          files: ["**/internal/proc/*.go", "!$test"]
          list-mode: lax
          deny: *ours
        tty:
          files: ["**/internal/tty/*.go", "!$test"]
          list-mode: lax
          deny: *ours
        safefile:
          files: ["**/internal/safefile/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/internal/msg
        reference:
          files: ["**/internal/reference/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/pkg/sim
        mistake:
          files: ["**/internal/mistake/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/pkg/sim
            - github.com/baem-dev/baem/internal/msg
        situation:
          files: ["**/internal/situation/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/pkg/sim
            - github.com/baem-dev/baem/internal/msg
        shrink:
          files: ["**/internal/shrink/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/pkg/sim
            - github.com/baem-dev/baem/pkg/format
        solution:
          files: ["**/internal/solution/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/internal/lazy
            - github.com/baem-dev/baem/internal/proc
            - github.com/baem-dev/baem/internal/msg
        diagnose:
          files: ["**/internal/diagnose/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/internal/lazy
            - github.com/baem-dev/baem/pkg/
            - github.com/baem-dev/baem/internal/mistake
            - github.com/baem-dev/baem/internal/situation
            - github.com/baem-dev/baem/internal/msg
        verify:
          files: ["**/internal/verify/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/pkg/
            - github.com/baem-dev/baem/internal/diagnose
            - github.com/baem-dev/baem/internal/mistake
            - github.com/baem-dev/baem/internal/msg
            - github.com/baem-dev/baem/internal/proc
            - github.com/baem-dev/baem/internal/reference
            - github.com/baem-dev/baem/internal/shrink
            - github.com/baem-dev/baem/internal/situation
            - github.com/baem-dev/baem/internal/solution
        bench:
          files: ["**/internal/bench/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/pkg/
            - github.com/baem-dev/baem/internal/msg
            - github.com/baem-dev/baem/internal/proc
            - github.com/baem-dev/baem/internal/reference
            - github.com/baem-dev/baem/internal/solution
            - github.com/baem-dev/baem/internal/verify
        testset:
          files: ["**/internal/testset/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/pkg/
            - github.com/baem-dev/baem/internal/msg
            - github.com/baem-dev/baem/internal/safefile
            - github.com/baem-dev/baem/internal/verify
        film:
          files: ["**/internal/film/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/pkg/sim
            - github.com/baem-dev/baem/internal/mistake
            - github.com/baem-dev/baem/internal/msg
        render:
          files: ["**/internal/render/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/pkg/
            - github.com/baem-dev/baem/internal/film
            - github.com/baem-dev/baem/internal/mistake
            - github.com/baem-dev/baem/internal/msg
            - github.com/baem-dev/baem/internal/tty
        player:
          files: ["**/internal/player/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow:
            - github.com/baem-dev/baem/internal/film
            - github.com/baem-dev/baem/internal/msg
            - github.com/baem-dev/baem/internal/render
            - github.com/baem-dev/baem/internal/tty

formatters:
  enable: [gofmt]
