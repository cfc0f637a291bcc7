import { packRecords, packSave } from "./save.js";

let worker = null;
const awaitingReports = []; // in the order of the questions

/**
 * A promise of the report of review/report.cc on the game so far, or else of `{ refusal }`. The
 * reviewer runs in a worker, so that no press waits for it. The first question starts it.
 */
export function askReviewer(machine) {
  const { review, schema } = machine.design;
  const save = machine.save();
  const words = [review.naming, ...Object.values(packSave(save, schema))];
  for (const list of Object.keys(schema.lists)) {
    const records = packRecords(save, list, schema);
    words.push(records.length, ...records.flatMap(Object.values));
  }
  if (!worker) {
    const script = new Blob([`(${reviewerWorker})(${JSON.stringify(review.wasm)});`]);
    worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = ({ data }) => awaitingReports.shift()(data);
  }
  worker.postMessage(words);
  return new Promise((resolve) => awaitingReports.push(resolve));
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
