export { type CheckOptions, checkResources, type Finding, type Report } from './check.ts';
export type { NounEntry } from './nouns/entry.ts';
export { type NounReference, noun } from './nouns/reference.ts';
export { type KelmaOptions, type KelmaPlugin, kelma } from './plugin.ts';
export { MESSAGE_LIMITS } from './syntax/tokeniser.ts';
