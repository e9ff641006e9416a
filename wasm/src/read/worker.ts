import { answer } from "./answer.js";

addEventListener("message", (event) => answer(event.data, (reply) => postMessage(reply)));
