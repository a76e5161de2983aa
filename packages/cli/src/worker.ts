// A thread of `kelma realise --jobs N`.
import { parentPort, workerData } from 'node:worker_threads';
import { openRealisation } from './realisation.ts';
import { runHere } from './work.ts';

const runner = runHere(await openRealisation(workerData));
// A batch that waits for the ranker to load must not be overtaken.
let done = Promise.resolve();
parentPort?.on('message', (batch) => {
  done = done.then(async () => parentPort?.postMessage(await runner.run(batch)));
});
