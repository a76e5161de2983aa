// A thread of `kelma realise --jobs N`.
import { parentPort, workerData } from 'node:worker_threads';
import { openRealisation } from './realisation.ts';
import { runHere } from './work.ts';

const runner = runHere(await openRealisation(workerData));
parentPort?.on('message', (batch) => parentPort?.postMessage(runner.run(batch)));
