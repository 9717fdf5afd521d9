#!/usr/bin/env node
import { scaffoldCommand } from './command.ts';
import { standaloneLayout } from './standalone.ts';

scaffoldCommand(standaloneLayout, ({ folder }) => {
  process.stdout.write(`Created ${folder}. Next:\n\n  cd ${folder}\n  npm install\n  npm test\n  npm run build\n`);
})
  .name('create-connector')
  .parse();
