package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func TestAKeyFileIsPrivateAndRestoresEveryDocument(t *testing.T) {
	folder := t.TempDir()
	key := filepath.Join(folder, "key.json")
	const first, second = "\ufeffDr Priya Osterholt wrote.\r\nOsterholt left.", "Ask Mr Tom Hale or Dr Osterholt."
	safe, _, _ := pith(first, "anonymize", "--key", key)
	if next, _, _ := pith(second, "anonymize", "--key", key); next != "Ask Mr [Person_2] or Dr [Person_1]." {
		t.Errorf("got %q", next)
	}
	if back, err, _ := pith(safe, "restore", "--key", key); back != first {
		t.Errorf("got %q, %s", back, err)
	}
	files, _ := os.ReadDir(folder)
	if info, _ := files[0].Info(); len(files) != 1 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the folder holds %v, the first with mode %v", files, info.Mode())
	}
}

func TestAFileThatIsNoKeyIsLeftAlone(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(notes, []byte("my notes"), 0o600); err != nil {
		t.Fatal(err)
	}
	out, _, status := pith("Dr Priya Osterholt wrote.", "anonymize", "--key", notes)
	if now, _ := os.ReadFile(notes); status != 1 || out != "" || string(now) != "my notes" {
		t.Errorf("status %d, output %q, file %q", status, out, now)
	}
}

func TestCommandsThatShareAKeyLoseNoName(t *testing.T) {
	key := filepath.Join(t.TempDir(), "key.json")
	safe := make([]string, 6)
	var group sync.WaitGroup
	for i := range safe {
		group.Go(func() { safe[i], _, _ = pith(fmt.Sprintf("user%d@example.org", i), "anonymize", "--key", key) })
	}
	group.Wait()
	for i := range safe {
		if back, _, _ := pith("To "+safe[i], "restore", "--key", key); back != fmt.Sprintf("To user%d@example.org", i) {
			t.Errorf("%q came back as %q", safe[i], back)
		}
	}
}

func TestLinesShareAKeyInOrder(t *testing.T) {
	key := filepath.Join(t.TempDir(), "key.json")
	in := `{"id": 1, "text": "Mail a@example.org today."}
{"id": 2, "documents": [{"title": "b@example.org", "text": "Mail a@example.org today."}], "hide": ["today"]}
`
	out, err, _ := pith(in, "anonymize", "--jsonl", "--key", key)
	if !strings.Contains(out, `{"id":2,"documents":[{"title":"[Email_2]","text":"Mail [Email_1] [Name_1]."`) {
		t.Errorf("got %s%s", out, err)
	}
	if back, _, _ := pith("[Email_2]", "restore", "--key", key); back != "b@example.org" {
		t.Errorf("got %q", back)
	}
}

func TestNamingAKeyAnonymizesASummary(t *testing.T) {
	out, _, _ := pith("", article, "--words", "999", "--key", filepath.Join(t.TempDir(), "key.json"))
	if !strings.Contains(out, "[Person_1]") || strings.Contains(out, "Halloran") {
		t.Errorf("got %q", out)
	}
}
