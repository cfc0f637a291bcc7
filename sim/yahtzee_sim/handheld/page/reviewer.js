import { packRecords, packSave } from "./save.js";

/**
 * Asks the compiled reviewer (review/report.cc) about the game. It runs in a worker, so no press
 * waits for it, and it is not started until the first question.
 */
export class Reviewer {
  #machine;
  #worker = null;
  #waiting = []; // for the answers, in their order

  constructor(machine) {
    this.#machine = machine;
  }

  /** A promise of the report on the game so far, or else of `{ refusal }`. */
  report() {
    const { design } = this.#machine;
    const save = this.#machine.save();
    const words = [design.review.naming, ...Object.values(packSave(save, design))];
    for (const list of Object.keys(design.schema.lists)) {
      const records = packRecords(save, list, design);
      words.push(records.length, ...records.flatMap(Object.values));
    }
    this.#worker ??= this.#start(design.review.wasm);
    this.#worker.postMessage(words);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #start(wasm) {
    const script = new Blob([`(${reviewerWorker})(${JSON.stringify(wasm)});`]);
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = ({ data }) => this.#waiting.shift()(data);
    return worker;
  }
}

/** The worker's whole script. It can use nothing else of the page. */
function reviewerWorker(wasm) {
  const bytes = Uint8Array.from(atob(wasm), (letter) => letter.charCodeAt(0));
  const started = WebAssembly.instantiate(bytes).then(({ instance }) => {
    instance.exports.init();
    return instance.exports;
  });
  onmessage = async ({ data: words }) => {
    try {
      const { memory, exchange, report, text } = await started;
      new Uint32Array(memory.buffer, exchange()).set(words);
      const length = report();
      postMessage(JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, text(), length))));
    } catch (error) {
      postMessage({ refusal: `This browser cannot run the solver: ${error.message}` });
    }
  };
}
