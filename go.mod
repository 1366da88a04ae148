module github.com/baem-dev/baem

go 1.26.0
