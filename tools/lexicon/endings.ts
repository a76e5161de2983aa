export { packTable } from '@kelma/core/plugin';
export { commonest, endingChange, learnEndings, unpackTable } from '@kelma/learn';
