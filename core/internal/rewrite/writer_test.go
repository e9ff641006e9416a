package rewrite

import (
	"encoding/json"
	"math"
	"os"
	"testing"
)

// lab/writer/release.py writes the input and the expected values, from PyTorch.
func TestTheWriterMatchesTheTrainer(t *testing.T) {
	var want struct{ Word, Head, Features, Copies, Says, Surprise []float64 }
	if err := json.Unmarshal(must(os.ReadFile("testdata/parity.json")), &want); err != nil {
		t.Fatal(err)
	}
	passage := make(Passage, len(want.Word))
	for i := range passage {
		passage[i].Word, passage[i].Head = uint16(want.Word[i]), int32(want.Head[i])
		for k := range WordFeatures {
			passage[i].Features[k] = uint8(want.Features[i*WordFeatures+k])
		}
	}
	r, drafts := writer.read(passage), make([]draft, 1)
	for i, source := range want.Copies {
		copies, says := r.predict(drafts)
		m := move{int(source), int(want.Says[i])}
		chance := says.Data[m.said]
		if m.source >= 0 {
			chance = copies.Data[m.source]
		}
		if got := -math.Log(float64(chance)); !(math.Abs(got-want.Surprise[i]) < 2e-3) {
			t.Fatalf("word %d has a surprise of %v, want %v", i, got, want.Surprise[i])
		}
		drafts[0].moves = append(drafts[0].moves, m)
	}
}
