export function fixedDraws(bound: number): number;
