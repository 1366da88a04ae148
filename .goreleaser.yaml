version: 2
project_name: baem

before:
  hooks:
    - env SOURCE_DATE_EPOCH={{ .CommitTimestamp }} go run ./internal/tools/manual build/release

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    # With these, and the commit's time on every file, a rebuild gives the same bytes.
    flags: [-trimpath, -buildvcs=false]
    mod_timestamp: "{{ .CommitTimestamp }}"
    ldflags:
      - -s -w
      - -X github.com/baem-dev/baem/cmd.releaseVersion={{ .Version }}
      - -X github.com/baem-dev/baem/cmd.releaseCommit={{ .FullCommit }}

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    builds_info: {owner: root, group: root, mode: 0755, mtime: "{{ .CommitDate }}"}
    files:
      - {src: LICENSE, info: &plain {owner: root, group: root, mode: 0644, mtime: "{{ .CommitDate }}"}}
      - {src: README*.md, info: *plain}
      - {src: CHANGELOG.md, info: *plain}
      - {src: docs, info: *plain}
      - {src: build/release/completions/*, dst: completions, info: *plain}
      - {src: build/release/man/*, dst: man, info: *plain}

nfpms:
  - formats: [deb, rpm]
    maintainer: The baem authors
    description: Finds the smallest input that breaks a solution to Baekjoon problem 3190.
    license: MIT
    section: devel
    mtime: "{{ .CommitDate }}"
    rpm:
      buildhost: baem
    contents:
      - {src: LICENSE, dst: /usr/share/doc/baem/copyright}
      - {src: README*.md, dst: /usr/share/doc/baem/}
      - {src: CHANGELOG.md, dst: /usr/share/doc/baem/}
      - {src: docs, dst: /usr/share/doc/baem/docs}
      - {src: build/release/man/*, dst: /usr/share/man/man1/}
      - {src: build/release/completions/baem.bash, dst: /usr/share/bash-completion/completions/baem}
      - {src: build/release/completions/baem.fish, dst: /usr/share/fish/vendor_completions.d/baem.fish}
      - {src: build/release/completions/_baem, dst: /usr/share/zsh/vendor-completions/_baem, packager: deb}
      - {src: build/release/completions/_baem, dst: /usr/share/zsh/site-functions/_baem, packager: rpm}

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ .Version }}-snapshot"

release:
  github:
    owner: baem-dev
    name: baem
