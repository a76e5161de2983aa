#!/usr/bin/env node
// The command, as it runs from source and in the package `kelma`.
import { main } from '@kelma/cli';

process.exitCode = await main(process.argv.slice(2));
