// `sealawyer/astro/components`, for a project's own pages.
export { default as Calculator } from './calculator.astro';
export { default as RollTable } from './roll-table.astro';
