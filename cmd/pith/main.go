// Command pith summarizes, anonymizes and maps text files. Run "pith --help" for its usage.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/pflag"

	"pith/core"
	"pith/core/models"
)

const usage = `Pith summarizes, anonymizes and maps plain text and Markdown, on this machine.

Usage:
  pith [summarize] [options] [FILE...]     several files make one summary
  pith anonymize [options] [FILE]          replace names with placeholders
  pith restore --key FILE [FILE]           put the names back
  pith concepts [options] [FILE...]        map who and what the text is about

No file, or "-", means standard input.

Summarizing:
  --sentences N   exactly N sentences
  --words N       as near N words as whole sentences allow, never over
  --length L      short or long: about half or twice the default
  --query Q       focus on a question or keywords
  --style S       extract (the default), concise, headline or abstract
  --anonymize     hide the names in the summary; any option below implies it

Mapping concepts, as Graphviz unless --json is given:
  --nodes N       at most N concepts, up to 100; about 15 by default
  --anonymize     hide the names in the map; any option below implies it

Anonymizing:
  --key FILE      write or extend this key, which holds the real names
  --hide TERM     hide this too; may be repeated
  --keep TERM     leave this readable; may be repeated
  --types LIST    hide only these, such as Person,Email; "people" leaves dates,
                  amounts, countries and organizations readable

Output:
  --json          print the whole result, with offsets into the input
  --jsonl         answer each line of JSON with a line of JSON, on all cores
  --help, --version

Examples:
  pith article.txt
  pith --words 100 minutes.md agenda.md
  pith-read report.pdf | pith --query "What did it cost?"
  pith anonymize --key key.json letter.txt > safe.txt
  pith restore --key key.json reply.txt
  pith concepts article.txt | dot -Tsvg > map.svg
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
	if len(args) == 1 && args[0] == "--version" {
		fmt.Fprintln(std.out, "pith", core.Version)
		return 0
	}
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

var commands = map[string]func(args []string, std streams) error{
	"summarize": summarize, "anonymize": anonymize, "restore": restore, "concepts": concepts,
}

func load() (*core.Pith, error) { return core.New(models.Embedded()) }
