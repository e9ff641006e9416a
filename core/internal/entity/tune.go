package entity

import (
	"os"
	"strconv"
)

func Tune(name string, v float32) float32 {
	if f, err := strconv.ParseFloat(os.Getenv("T_"+name), 32); err == nil {
		return float32(f)
	}
	return v
}
