import { standard } from '../../crossword/ruleset.ts';
import { type LeaveModel, ruleOfThumb } from './leave-model.ts';

export const standardLeaves: LeaveModel = ruleOfThumb(standard);
