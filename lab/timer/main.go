// Command timer prints the median milliseconds that the Go library takes to
// summarize or anonymize each of a JSON list of texts. lab/speed.js runs it.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"pith/core"
	"pith/core/models"
)

func main() {
	var texts []string
	pith, err := core.New(models.Embedded())
	if err := errors.Join(err, json.NewDecoder(os.Stdin).Decode(&texts)); err != nil {
		log.Fatal(err)
	}
	var times []time.Duration
	for _, text := range texts {
		start := time.Now()
		if slices.Contains(os.Args, "anonymize") {
			_, err = pith.Anonymize(context.Background(), text, core.AnonymizeOptions{})
		} else {
			_, err = pith.Summarize(context.Background(), []core.Document{{Text: text}}, core.Options{})
		}
		if times = append(times, time.Since(start)); err != nil {
			log.Fatal(err)
		}
	}
	slices.Sort(times)
	fmt.Println(times[len(times)/2].Seconds() * 1000)
}
