package core_test

import (
	"strings"
	"testing"

	"pith/core"
)

func TestASpeakerWhoSaysNothingIsPassedOver(t *testing.T) {
	talk := "Ann: We moved the launch to March because of the strike.\nBob: That gives the printers two more weeks.\nAnn: Good.\nBob: I will tell the board on Monday.\n\nNext steps:\n\nAnn: None."
	if got := summarize(core.Options{Sentences: 2}, talk).Summary; !strings.Contains(got, "launch") {
		t.Errorf("got %q", got)
	}
}
