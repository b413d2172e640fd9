import { prepareProject } from './prepare-project.mjs';

prepareProject();
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
