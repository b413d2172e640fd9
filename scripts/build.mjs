import { prepareProject } from './prepare-project.mjs';

prepareProject();
