// Times one suite in one language, and prints its rates as JSON. A process runs nothing else, as in an application:
// V8 would otherwise optimise one workload's code for another's.
import { rateOf } from './measure.ts';
import { peer } from './rosaenlg.ts';
import { SUITES } from './workloads.ts';

const [suite = '', tag = ''] = process.argv.slice(2);
const workloads = (await SUITES[suite]?.(tag)) ?? [await peer()];
const rates = [];
for (const [i, { name, unit, run }] of workloads.entries()) {
  // V8 needs four seconds to optimise either side. A suite's later workloads share most of their code with the first.
  rates.push({ name, unit, rate: await rateOf(run, i === 0 ? 4 : 1) });
}
console.log(JSON.stringify(rates));
