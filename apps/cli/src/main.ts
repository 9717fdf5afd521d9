#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

// Only code that is loaded after this call is cached.
enableCompileCache();
const { runProgram } = await import('./program.ts');
await runProgram(process.argv);
