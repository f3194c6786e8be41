// Gives the worker one job at a time. A job that is no longer wanted is stopped with its worker.

/** @typedef {{ command?: string, source?: string, name?: string, version?: string, typed?: string, options?: Record<string, string | true>, bytes?: Uint8Array }} Job */
/** @typedef {{ data: any, html: string, written: string, notes: string[], ranOut: boolean }} Reply */

/** A job's failure, in arad's own words. */
export class Refusal extends Error {
  ranOut = false;
}

/** The end of a job that another has replaced, or that the user has stopped. */
export class Stopped extends Error {
  /** What it had to show by then, if the user stopped it. @type {Pick<Reply, "data" | "html"> | null} */
  soFar = null;
}

/** @type {(id: string) => string} */
const embedded = (id) => document.getElementById(id)?.textContent ?? "";

const packed = Uint8Array.from(atob(embedded("wasm")), (letter) => letter.charCodeAt(0));
const wasm = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
const workerAddress = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** Ends the job that is running, if one is. @type {((why: Error) => void) | null} */
  #abandon = null;
  /** @type {Stopped["soFar"]} */
  #soFar = null;
  /** The nodes of the job's latest search, when it last said. */
  generated = 0;

  /** @param {(generated: number | null) => void} onProgress is given null when the work ends */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  stop(keepsResults = false) {
    if (!this.#abandon) return;
    this.#abandon(Object.assign(new Stopped(), { soFar: keepsResults ? this.#soFar : null }));
    this.#finish(true);
  }

  /** @param {boolean} discardsWorker */
  #finish(discardsWorker) {
    if (discardsWorker) {
      this.#worker?.terminate();
      this.#worker = null;
    }
    this.#abandon = null;
    this.onProgress(null);
  }

  /** @param {Job} job @returns {Promise<Reply>} */
  run(job) {
    this.stop();
    this.#soFar = null;
    this.generated = 0;
    const isNew = !this.#worker;
    const worker = (this.#worker ??= new Worker(workerAddress));
    return new Promise((resolve, reject) => {
      this.#abandon = reject;
      worker.onerror = (event) => {
        this.#finish(true);
        reject(new Refusal(event.message));
      };
      worker.onmessage = ({ data }) => {
        if (worker !== this.#worker) return;
        if ("soFar" in data) return void (this.#soFar = data.soFar);
        if ("generated" in data) return this.onProgress((this.generated = data.generated));
        // WebAssembly never gives memory back, and a search that ran out has taken much.
        this.#finish(data.isBroken || data.ranOut);
        return data.error ? reject(Object.assign(new Refusal(data.error), { ranOut: data.ranOut })) : resolve(data);
      };
      this.onProgress(0);
      worker.postMessage({ wasm: isNew ? wasm : null, job });
    });
  }
}
