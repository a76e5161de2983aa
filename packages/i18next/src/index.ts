export { type CheckOptions, checkResources, type Finding, type Report } from './check.ts';
export { type NounEntry, type NounReference, noun } from './nouns.ts';
export { type KelmaOptions, type KelmaPlugin, kelma } from './plugin.ts';
export { MESSAGE_LIMITS } from './syntax/tokens.ts';
