// The worker's side of the engine and of the solver. It is sent a compiled module, then one
// request at a time.
import { instantiate } from './instance.js';
import { importBuiltin } from './runtime.js';

/** @param {Pick<MessagePort, 'postMessage' | 'onmessage'>} port */
function serve(port) {
  /** @type {(request: unknown, weights?: ArrayBuffer) => unknown} */
  let call;
  port.onmessage = async ({ data }) => {
    try {
      if (data.module) {
        ({ call } = await instantiate(data.module, (info) => port.postMessage({ info })));
        port.postMessage({ reply: null });
      } else {
        port.postMessage({ reply: call(data.request, data.weights) });
      }
    } catch (error) {
      port.postMessage({ crash: String(error) });
    }
  };
}

if (typeof postMessage === 'function') serve(/** @type {any} */ (globalThis));
else importBuiltin('worker_threads').then(({ parentPort }) => serve(parentPort));
