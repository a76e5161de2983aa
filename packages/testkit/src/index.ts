export { type Case, parseCases, plain, readCases, runCase } from './cases.ts';
export { parseTask, type Task } from './notation.ts';
