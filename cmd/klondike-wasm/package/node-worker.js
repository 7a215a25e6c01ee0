import { parentPort } from "node:worker_threads";
import { listener } from "./module.js";

parentPort?.on("message", listener((text) => parentPort?.postMessage(text)));
