// The command, run from source.
import { main } from '@kelma/cli';

process.exitCode = await main(process.argv.slice(2));
