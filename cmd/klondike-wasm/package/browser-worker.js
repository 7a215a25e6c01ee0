import { listener } from "./module.js";

const listen = listener((text) => postMessage(text));
addEventListener("message", ({ data }) => listen(data));
