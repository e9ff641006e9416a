export type ErrorCode =
  | "invalid_option"
  | "invalid_input"
  | "too_large"
  | "not_text"
  | "unsupported_format"
  | "scanned"
  | "encrypted"
  | "damaged"
  | "not_english"
  | "invalid_key"
  | "cancelled"
  | "disposed"
  | "bad_model"
  | "load_failed"
  | "internal";

/** Every failure. The code is stable; the message says what to do, and never quotes the text. */
export class PithError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.name = code === "cancelled" ? "AbortError" : "PithError";
  }
}

export function cancellation(signal: AbortSignal | undefined): PithError {
  return new PithError("cancelled", "The call was cancelled.", { cause: signal?.reason });
}
