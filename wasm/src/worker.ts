import { startEngine } from "./engine.js";

const receive = startEngine({ get: (url) => fetch(url), post: (reply) => postMessage(reply) });
addEventListener("message", (event) => receive(event.data));
