// Sets the workspace up from nothing but Node, then runs one of its scripts.
import { installAndBuild, pnpm } from './pnpm.ts';

installAndBuild();
pnpm(`run ${process.argv.slice(2).join(' ')}`, 1);
