// Command pith summarizes text files. Run "pith --help" for its usage.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"pith/core"
	"pith/core/models"
)

const usage = `Pith summarizes plain text and Markdown, on this machine.

Usage:
  pith [summarize] [options] [FILE...]

No file, or "-", means standard input. Several files make one summary.

Options:
  --sentences N   exactly N sentences
  --words N       as near N words as whole sentences allow, never over
  --length L      short or long: about half or twice the default
  --style S       extract (the default)
  --json          print the whole result, with each point's sources
  --jsonl         answer each line of JSON with a line of JSON, on all cores

Examples:
  pith article.txt
  pith --words 100 minutes.md agenda.md
  echo '{"id": 1, "text": "...", "sentences": 2}' | pith --jsonl

Exit status: 0 for success, 1 if any input failed, 2 for wrong usage.
`

// streams are the standard streams, which tests replace.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

// usageError is a mistake in the arguments.
type usageError struct{ error }

func main() { os.Exit(run(os.Args[1:], streams{os.Stdin, os.Stdout, os.Stderr})) }

func run(args []string, std streams) int {
	command := summarize
	if len(args) > 0 && commands[args[0]] != nil {
		command, args = commands[args[0]], args[1:]
	}
	err := command(args, std)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, pflag.ErrHelp):
		fmt.Fprint(std.out, usage)
		return 0
	case errors.As(err, &usageError{}):
		fmt.Fprintf(std.err, "pith: %s\nRun \"pith --help\" for usage.\n", printable(err.Error()))
		return 2
	}
	fmt.Fprintln(std.err, "pith:", printable(err.Error()))
	return 1
}

var commands = map[string]func(args []string, std streams) error{"summarize": summarize}

func newFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("pith", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

func load() (*core.Pith, error) { return core.New(models.Embedded()) }

// printable keeps a file's name from sending escape sequences to the terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// writeJSON writes value on one line.
func writeJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
