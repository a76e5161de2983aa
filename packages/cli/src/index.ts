export { main } from './main.ts';
export { Progress } from './progress.ts';
