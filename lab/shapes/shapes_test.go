package main

import (
	"context"
	"testing"

	"pith/core"
	"pith/core/models"
)

func TestEveryShapeGetsAResultOrARefusal(t *testing.T) {
	p, err := core.New(models.Embedded())
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range shapes {
		for name, call := range calls {
			if err := call(context.Background(), p, s.make(max(5000, 50*s.documents)), nil); err != nil && !isRefusal(err) {
				t.Errorf("%s of %s: %v", name, s.name, err)
			}
		}
	}
}
