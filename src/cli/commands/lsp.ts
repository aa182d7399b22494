import { Argument, Option, type Command } from 'commander';
import { createConnection, MessageType, ShowMessageNotification } from 'vscode-languageserver/node';
import { serve } from '../../language/serve.ts';
import { DiskLibrary } from '../lsp/disk-library.ts';
import { readingFolder } from '../options.ts';
import type { FolderOptions } from '../read/load.ts';

export function lsp(program: Command): void {
  const folder = new Argument('[dir]', "the folder of rules, within the editor's (default: found by looking)");
  readingFolder(program.command('lsp'), folder)
    .description('help an editor with findings, completion and renaming, by the Language Server Protocol')
    .option('--stdio', 'talk over standard input and output, as it always does')
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(start);
  folder.default(undefined);
}

function start(folder: string | undefined, { ignore, language }: FolderOptions): void {
  const connection = createConnection(process.stdin, process.stdout);
  const warn = (message: string): void =>
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  serve(connection, new DiskLibrary(folder, { ignore, language }, warn));
}
