import { compose } from "./compose.js";
import { Engine } from "./engine.js";
import { checkActive, DOMException, isAllowed } from "./frame.js";
import { Monitor, report } from "./monitor.js";
import { dictionary, isEnglish, settingsOf } from "./options.js";
import type {
  Availability,
  Settings,
  SummarizerCreateCoreOptions,
  SummarizerCreateOptions,
  SummarizerSummarizeOptions,
} from "./types.js";

/** Pith's limit for one call. Usage is counted in bytes of UTF-8. */
const QUOTA = 10 * 2 ** 20;
const CREATING = Symbol();

/** Runs `work`, and rejects with the signal's reason as soon as it aborts. */
function abortable<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    work()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}

function quotaExceeded(requested: number): DOMException {
  const message = "The input is over the quota. Summarize it in parts.";
  const amounts = { requested, quota: QUOTA };
  const { QuotaExceededError } = globalThis as {
    QuotaExceededError?: new (message: string, amounts: object) => DOMException;
  };
  return QuotaExceededError
    ? new QuotaExceededError(message, amounts)
    : Object.assign(new DOMException(message, "QuotaExceededError"), amounts);
}

export class Summarizer {
  readonly #settings: Settings;
  readonly #engine: Engine;
  readonly #life = new AbortController();

  /** The models come with the page, so English is always available, and needs no user activation. */
  static async availability(options?: SummarizerCreateCoreOptions): Promise<Availability> {
    const settings = settingsOf(dictionary<SummarizerCreateOptions>(options));
    checkActive();
    return isAllowed() && isEnglish(settings) ? "available" : "unavailable";
  }

  static async create(options?: SummarizerCreateOptions): Promise<Summarizer> {
    const { signal, monitor: watch } = dictionary(options);
    checkActive();
    const settings = settingsOf(options ?? {});
    signal?.throwIfAborted();
    if (!isAllowed()) throw new DOMException('This frame lacks the "summarizer" permission.', "NotAllowedError");
    const monitor = new Monitor();
    watch?.(monitor);
    if (!isEnglish(settings)) throw new DOMException("Only English is supported.", "NotSupportedError");
    const engine = new Engine();
    try {
      await abortable(signal, async () => {
        if (watch) await report(monitor, 0, signal);
        await engine.pith
          // The standard has all that is needed downloaded by now, and headlines need the second module.
          .then((pith) => (settings.type === "headline" ? pith.summarize("", { style: "headline" }) : undefined))
          .catch((error) => Promise.reject(new DOMException(error.message, "NetworkError")));
        if (watch) await report(monitor, 1, signal);
      });
      signal?.throwIfAborted();
    } catch (error) {
      engine.release();
      throw error;
    }
    const summarizer = new Summarizer(CREATING, settings, engine);
    signal?.addEventListener("abort", () => summarizer.#end(signal.reason), { signal: summarizer.#life.signal });
    return summarizer;
  }

  private constructor(token: symbol, settings: Settings, engine: Engine) {
    if (token !== CREATING) throw new TypeError("Illegal constructor. Use Summarizer.create().");
    this.#settings = settings;
    this.#engine = engine;
  }

  async summarize(input: string, options?: SummarizerSummarizeOptions): Promise<string> {
    return (await this.#chunks(this.#request(input, options))).join("");
  }

  summarizeStreaming(input: string, options?: SummarizerSummarizeOptions): ReadableStream<string> {
    const cancelled = new AbortController();
    const request = this.#request(input, options, cancelled.signal);
    return new ReadableStream({
      start: async (stream) => {
        for (const chunk of await this.#chunks(request)) stream.enqueue(chunk);
        stream.close();
      },
      cancel: (reason) => cancelled.abort(reason),
    });
  }

  async measureInputUsage(input: string, options?: SummarizerSummarizeOptions): Promise<number> {
    const { usage, signal } = this.#request(input, options);
    return abortable(signal, async () => usage);
  }

  destroy(): void {
    this.#end(new DOMException("The summarizer was destroyed.", "AbortError"));
  }

  get inputQuota(): number {
    return QUOTA;
  }
  get type() {
    return this.#settings.type;
  }
  get format() {
    return this.#settings.format;
  }
  get length() {
    return this.#settings.length;
  }
  get preference() {
    return this.#settings.preference;
  }
  get sharedContext() {
    return this.#settings.sharedContext;
  }
  get expectedInputLanguages() {
    return this.#settings.expectedInputLanguages;
  }
  get expectedContextLanguages() {
    return this.#settings.expectedContextLanguages;
  }
  get outputLanguage() {
    return this.#settings.outputLanguage;
  }
  get [Symbol.toStringTag]() {
    return "Summarizer";
  }

  #end(reason: unknown): void {
    this.#life.abort(reason);
    this.#engine.release();
  }

  #request(input: string, options: SummarizerSummarizeOptions | undefined, cancelled?: AbortSignal): Request {
    if (input === undefined) throw new TypeError("The text to summarize is missing.");
    const { signal: own, context: hint = "" } = dictionary(options);
    checkActive();
    const signal = AbortSignal.any([this.#life.signal, own, cancelled].filter((signal) => signal !== undefined));
    signal.throwIfAborted();
    const [text, context] = [`${input}`, `${hint} ${this.sharedContext}`.trim()];
    return { text, context, signal, usage: new TextEncoder().encode(text + context).length };
  }

  #chunks({ text, context, signal, usage }: Request): Promise<string[]> {
    return abortable(signal, async () => {
      if (usage > QUOTA) throw quotaExceeded(usage);
      return compose(await this.#engine.pith, text, context, this.#settings, signal).catch((error) => {
        throw new DOMException(error.message, "UnknownError");
      });
    });
  }
}

interface Request {
  text: string;
  context: string;
  signal: AbortSignal;
  usage: number;
}
