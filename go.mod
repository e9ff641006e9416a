module pith

go 1.27.3

ignore node_modules

require (
	github.com/gofrs/flock v0.13.2
	github.com/jdkato/prose/v3 v3.3.1
	github.com/kljensen/snowball v0.10.0
	github.com/spf13/pflag v1.1.0
	golang.org/x/term v0.49.0
	golang.org/x/text v0.45.0
	gopkg.in/neurosnap/sentences.v1 v1.0.6
)

require golang.org/x/sys v0.51.0 // indirect
