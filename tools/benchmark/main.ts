import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { TAGS } from '../languages.ts';
import { type Contestant, measure, timed } from './measure.ts';
import { COMPARISONS, SUITES } from './workloads.ts';

const { values } = parseArgs({ options: { lang: { type: 'string' }, only: { type: 'string' } } });
const tags = values.lang?.split(',') ?? TAGS;
const known = Object.keys({ ...SUITES, ...COMPARISONS });
const suites = values.only?.split(',') ?? known;
if (tags.some((tag) => !TAGS.includes(tag)) || suites.some((suite) => !known.includes(suite))) {
  console.error(`usage: npm run benchmark -- [--lang ${TAGS.join(',')}] [--only ${known.join(',')}]`);
  process.exit(2);
}

/** Times one suite in one language, beside the peer. */
async function report(tag: string, suite: string): Promise<void> {
  for (const [name, figure] of (await COMPARISONS[suite]?.(tag)) ?? [])
    console.log(`${tag.padEnd(6)}${name.padEnd(44)}${figure}`);
  const workloads = (await SUITES[suite]?.(tag)) ?? [];
  if (workloads.length === 0) return;
  const peer = fork(new URL('./peer.ts', import.meta.url));
  await once(peer, 'message');
  const askPeer: Contestant = async (seconds) => {
    peer.send(seconds);
    return (await once(peer, 'message'))[0];
  };
  const ours = workloads.map(
    ({ run }): Contestant =>
      (seconds) =>
        timed(run, seconds),
  );
  const [yardstick = 0, ...rates] = await measure([askPeer, ...ours]).finally(() => peer.disconnect());
  const whole = (rate: number): string => Math.round(rate).toLocaleString('en');
  for (const [i, { name, unit }] of workloads.entries()) {
    const rate = rates[i] as number;
    const ratio = `${(rate / yardstick).toPrecision(3)} R`;
    const speed = `${whole(rate).padStart(11)} ${unit}/s`;
    console.log(
      `${tag.padEnd(6)}${name.padEnd(44)}${speed.padEnd(26)}${ratio.padStart(10)}   (R = ${whole(yardstick)})`,
    );
  }
}

if (tags.length === 1 && suites.length === 1) await report(tags[0] as string, suites[0] as string);
else {
  // A process each, as an application has: one workload's code is not slowed by having been optimised for another's.
  for (const suite of suites) {
    for (const tag of tags) {
      const args = [...process.execArgv, process.argv[1] as string, '--lang', tag, '--only', suite];
      execFileSync(process.execPath, args, { stdio: 'inherit' });
    }
  }
}
