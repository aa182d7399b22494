import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { buildSite } from '../support/browser.ts';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { rulebook } from './rulebook.ts';

export const base = '/campaign/rules/';

/** Vitest calls this once. The tests find the rules and their built site in `inject('folder')`. */
export async function setup(project: TestProject) {
  const folder = await scratchFolder();
  await writeFiles(join(folder, 'rules'), rulebook);
  await buildSite(join(folder, 'rules'), join(folder, 'site'), base);
  project.provide('folder', folder);
  return () => rm(folder, { recursive: true, force: true });
}
