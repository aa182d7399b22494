import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { isLanguage } from '../compile/units.ts';
import { ignoreFile } from './read/ignoring.ts';

export function formatOption(formats: readonly string[], subject = 'the answer'): Option {
  return new Option('--format <format>', `how to print ${subject}`).choices(formats).default('text');
}

/** For commands that are given a ruleset's name. */
export function rulesOption(): Option {
  return new Option('--rules <dir>', 'the folder of rules (default: "rules", and then the shipped rulesets)');
}

/** The argument and options of every command that reads a whole rulebook. They arrive as FolderOptions. */
export function readingFolder(command: Command, argument = new Argument('[dir]', 'the folder of rules')): Command {
  return command
    .addArgument(argument.default('rules'))
    .option(
      '--ignore <pattern>',
      `files to skip, as in .gitignore; may be repeated, or listed in ${ignoreFile}`,
      collect,
    )
    .option('--language <tag>', 'how pages that declare no language write numbers, such as de (default: en)', language);
}

function collect(pattern: string, earlier: readonly string[] = []): string[] {
  return [...earlier, pattern];
}

function language(tag: string): string {
  if (isLanguage(tag)) return tag;
  throw new InvalidArgumentError('Write a language tag such as en, de or pt-BR.');
}
