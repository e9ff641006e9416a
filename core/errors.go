package core

import "fmt"

// Error is the type of every error from this package. Its message says what
// to do, and never quotes the text.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	cause   error
}

// The codes of errors. They do not change between versions.
const (
	CodeInvalidOption = "invalid_option"
	CodeInvalidInput  = "invalid_input"
	CodeTooLarge      = "too_large"
	CodeNotText       = "not_text"
	CodeNotEnglish    = "not_english"
	CodeInvalidKey    = "invalid_key"
	CodeCancelled     = "cancelled"
	CodeBadModel      = "bad_model"
)

func (e *Error) Error() string { return e.Message }

// Unwrap returns the context's error if the call was cancelled.
func (e *Error) Unwrap() error { return e.cause }

func errorf(code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
