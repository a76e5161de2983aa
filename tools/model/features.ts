import { writeFileSync } from 'node:fs';
import { FEATURES_FILE, featureCode } from './feature-code.ts';

writeFileSync(FEATURES_FILE, featureCode());
