import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { printable } from '../diagnostics/format-text.ts';
import { Exit, ourFault, status, systemTrouble, troubleOf } from './exit.ts';

/** Only the command that is called is loaded, so that `odds` does not wait for the checker and the site builder. */
const commands = new Map<string, () => Promise<(program: Command) => void>>([
  ['init', async () => (await import('./commands/init.ts')).init],
  ['check', async () => (await import('./commands/check.ts')).check],
  ['compile', async () => (await import('./commands/compile.ts')).compile],
  ['build', async () => (await import('./commands/build.ts')).build],
  ['dev', async () => (await import('./commands/dev.ts')).dev],
  ['lsp', async () => (await import('./commands/lsp.ts')).lsp],
  ['eval', async () => (await import('./commands/eval.ts')).evaluate],
  ['odds', async () => (await import('./commands/odds.ts')).odds],
  ['best', async () => (await import('./commands/best.ts')).best],
  ['sheets', async () => (await import('./commands/sheets.ts')).sheets],
  ['diff', async () => (await import('./commands/diff.ts')).diff],
  ['amend', async () => (await import('./commands/amend.ts')).amend],
  ['export', async () => (await import('./commands/export.ts')).exportTables],
]);

/** Runs the command line, and returns its exit status. */
export async function run(args: readonly string[]): Promise<number> {
  const program = new Command('sealawyer')
    .description('Compile, check, roll and publish tabletop rules written in Markdown.')
    .version(manifest.version)
    .showHelpAfterError('Add --help to see how to call it.')
    .exitOverride();
  const called = commands.get(args[0] ?? '');
  for (const load of called ? [called] : commands.values()) (await load())(program);

  process.stdout.on('error', (caught: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop listening before we stop talking.
    if (caught.code === 'EPIPE') process.exit();
    console.error(`${systemTrouble(caught) ?? caught.message} The answer was cut short.`);
    process.exit(status.faulty);
  });
  // The work goes on without its progress being read, and there is nowhere left to complain.
  process.stderr.on('error', () => undefined);

  try {
    await program.parseAsync(args, { from: 'user' });
    return status.fine;
  } catch (caught) {
    if (caught instanceof CommanderError) return caught.exitCode === 0 ? status.fine : status.wrongCall;
    const message = troubleOf(caught) ?? ourFault(caught);
    if (message !== '') console.error(printable(message));
    return caught instanceof Exit ? caught.status : status.faulty;
  }
}
