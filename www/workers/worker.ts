// The worker's script. Its first message is the wasm's bytes, and the others are for a `TaskRunner`.
import { instantiate } from "../core/instance.js";
import { TaskRunner } from "./task-runner.js";

self.onmessage = ({ data: bytes }) => {
  const runner = new TaskRunner(instantiate(new WebAssembly.Module(bytes)));
  self.onmessage = ({ data }) => postMessage(runner.reply(data));
  postMessage({});
};
