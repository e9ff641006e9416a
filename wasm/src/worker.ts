import { startEngine } from "./engine.js";

const WASM = "application/wasm";

async function fetched(url: URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  return response;
}

/** Compiling as it downloads needs the right media type, which not every host sends. */
function typed(response: Response): Response {
  if (response.headers.get("Content-Type") === WASM) return response;
  return new Response(response.body, { headers: { "Content-Type": WASM } });
}

const { port1, port2 } = new MessageChannel();
const receive = startEngine({
  bytes: async (url) => new Uint8Array(await (await fetched(url)).arrayBuffer()),
  instantiate: (url, imports) => WebAssembly.instantiateStreaming(fetched(url).then(typed), imports),
  post: (reply, transfer) => postMessage(reply, { transfer }),
  // Not a timer: browsers make each of a chain of them wait 4 ms.
  later(callback) {
    port1.onmessage = () => callback();
    port2.postMessage(undefined);
  },
});
addEventListener("message", (event) => receive(event.data));
