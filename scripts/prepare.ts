// Builds the bundle when the repository is packed or installed from git. pnpm's own installs need none.
import { installAndBuild } from './pnpm.ts';

const { npm_command: command = '', npm_config_user_agent: agent = '', METAFERRY_PREPARING: isNested } = process.env;
if (!isNested && (!agent.startsWith('pnpm/') || ['pack', 'publish'].includes(command))) {
  process.env.METAFERRY_PREPARING = '1';
  installAndBuild();
}
