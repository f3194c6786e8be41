// Runs the library off the page's thread. The bindings that define wasm_bindgen come before this.

/* global wasm_bindgen */

const MILLISECONDS_PER_REPORT = 100;
let lastReport = 0;

Object.assign(self, {
  /** @param {number} generated */
  reportProgress(generated) {
    if (performance.now() - lastReport < MILLISECONDS_PER_REPORT) return;
    lastReport = performance.now();
    postMessage({ generated });
  },
  /** @param {string} reply */
  reportSoFar(reply) {
    postMessage({ soFar: JSON.parse(reply) });
  },
});

/** @param {import("arad-web/engine.js").Job} job */
function carryOut(job) {
  if (job.bytes) return wasm_bindgen.decode(job.name ?? "", job.bytes);
  return job.typed ? wasm_bindgen.readTyped(job.typed) : wasm_bindgen.run(JSON.stringify(job));
}

self.onmessage = ({ data: { wasm, job } }) => {
  try {
    if (wasm) wasm_bindgen.initSync({ module: wasm });
    postMessage(JSON.parse(carryOut(job)));
  } catch (error) {
    // A browser's stack and memory are small, and running out of either is a trap.
    postMessage({
      isBroken: true,
      ranOut: true,
      error: `this search is too deep or too large for a browser (${error}); set a --limit, or use the arad command`,
    });
  }
};
