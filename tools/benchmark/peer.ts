// RosaeNLG in a process of its own, so that its garbage is not collected in our time, nor ours in its.
import { timed } from './measure.ts';
import { rosaeRenderer } from './rosaenlg.ts';
import { vocabularyOf } from './vocabulary.ts';

const render = rosaeRenderer(vocabularyOf('en'));
process.on('message', async (seconds: number) =>
  process.send?.(await timed(() => (render() === '' ? 0 : 10), seconds)),
);
process.send?.('ready');
