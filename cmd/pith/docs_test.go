package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// examples returns the code blocks of one language in a page of the docs.
func examples(t *testing.T, page, language string) (blocks []string) {
	text, err := os.ReadFile("../../docs/" + page)
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no example: %v", page, err)
	}
	return blocks
}

func shell(t *testing.T, folder, script string) string {
	t.Helper()
	root, _ := filepath.Abs("../..")
	command := exec.Command("bash", "-euo", "pipefail", "-c", script)
	command.Dir, command.Env = folder, append(os.Environ(), "ROOT="+root)
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s\n%v: %s", script, err, out)
	}
	return string(out)
}

func TestTheInstalledCommandRunsTheExamplesInTheDocs(t *testing.T) {
	folder := t.TempDir()
	shell(t, folder, `GOBIN="$PWD" go install -C "$ROOT" ./cmd/pith; cp -r "$ROOT/testdata" .`)
	for _, script := range examples(t, "command-line.md", "sh") {
		if shell(t, folder, `PATH="$PWD:$PATH"`+"\n"+script) == "" {
			t.Errorf("no output from %s", script)
		}
	}
}

func TestTheGoExampleRunsInAnotherModule(t *testing.T) {
	folder, program := t.TempDir(), examples(t, "go.md", "go")[0]
	if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	setup := strings.Replace(examples(t, "go.md", "text")[0], "PATH/TO/CHECKOUT", `"$ROOT"`, 1)
	shell(t, folder, "go mod init example\n"+setup)
	want := ""
	for _, comment := range regexp.MustCompile(`// (.*\n)`).FindAllStringSubmatch(program, -1) {
		want += comment[1]
	}
	if got := shell(t, folder, "go run ."); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
