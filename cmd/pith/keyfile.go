package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"pith/core"
)

// keyFile is a key that is being extended. A nil one has nothing to save.
type keyFile struct {
	path string
	key  *core.Key
	lock *flock.Flock

	held    bytes.Buffer // output whose placeholders are not yet saved
	nextDue time.Time
}

func readKey(path string) (key *core.Key, err error) {
	err = eachInput([]string{path}, bytes.NewReader(nil), func(_ string, r io.Reader) error {
		data, err := io.ReadAll(decoded(r))
		if err == nil {
			key, err = core.LoadKey(data)
		}
		return err
	})
	return key, err
}

// openKeyFile loads the key at path, or starts one. It waits for any other
// command that is extending the same key, whose names would otherwise be lost.
func openKeyFile(path string) (*keyFile, error) {
	if path == "" || path == "-" {
		return nil, usageError{errors.New("--key needs the name of a file")}
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	f := &keyFile{path: path, key: core.NewKey()}
	if err := f.acquire(); err != nil {
		return nil, fmt.Errorf("cannot write the key: %w", err)
	}
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return f, nil // mktemp makes an empty one
	}
	var err error
	if f.key, err = readKey(path); err != nil {
		f.close()
		return nil, err
	}
	return f, nil
}

// acquire locks a file beside the key. Whoever holds it removes it when done,
// so a lock that is granted on a removed file is worth nothing.
func (f *keyFile) acquire() error {
	for {
		f.lock = flock.New(f.path + ".lock")
		if err := f.lock.Lock(); err != nil {
			return err
		}
		held, err := f.lock.Stat()
		if named, gone := os.Stat(f.lock.Path()); err != nil || gone == nil && os.SameFile(held, named) {
			return err
		}
		f.lock.Close()
	}
}

func (f *keyFile) close() {
	if f != nil {
		os.Remove(f.lock.Path())
		f.lock.Close()
	}
}

// save replaces the file in one step, with one that only the user can read.
func (f *keyFile) save() error {
	if f == nil {
		return nil
	}
	temporary, err := os.CreateTemp(filepath.Dir(f.path), ".pith-key-*")
	if err == nil {
		defer os.Remove(temporary.Name())
		if err = errors.Join(writeJSON(temporary, f.key), temporary.Sync(), temporary.Close()); err == nil {
			err = os.Rename(temporary.Name(), f.path)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write the key: %w", err)
	}
	return nil
}

// writeWhenSaved holds output back until the key that restores it is on disk,
// so that an interrupted run loses no name. Unless told to flush, it saves no
// oftener than keeps saving to a tenth of the time.
func (f *keyFile) writeWhenSaved(out io.Writer, line []byte, flush bool) error {
	if f == nil {
		_, err := out.Write(line)
		return err
	}
	f.held.Write(line)
	start := time.Now()
	if !flush && start.Before(f.nextDue) {
		return nil
	}
	if err := f.save(); err != nil {
		return err
	}
	f.nextDue = time.Now().Add(10 * time.Since(start))
	_, err := f.held.WriteTo(out)
	return err
}
