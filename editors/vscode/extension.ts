// Starts `sealawyer lsp` for each open folder that holds rules. All the work is the server's.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { commands, RelativePattern, workspace, type ExtensionContext, type WorkspaceFolder } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';

let clients: LanguageClient[] = [];
let restarting = Promise.resolve();

export function activate({ subscriptions }: ExtensionContext): Promise<void> {
  subscriptions.push(
    commands.registerCommand('sealawyer.restart', restart),
    workspace.onDidChangeWorkspaceFolders(restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('sealawyer') && restart()),
  );
  return restart();
}

export async function deactivate(): Promise<void> {
  await Promise.allSettled(clients.map((client) => client.dispose()));
}

function restart(): Promise<void> {
  return (restarting = restarting.then(async () => {
    await deactivate();
    // The manifest already keeps the extension off in a folder that is not trusted.
    const folders = workspace.isTrusted ? (workspace.workspaceFolders ?? []) : [];
    clients = (await Promise.all(folders.map(clientsFor))).flat();
    // A client that cannot start tells the user so itself.
    await Promise.allSettled(clients.map((client) => client.start()));
  }));
}

async function clientsFor(folder: WorkspaceFolder): Promise<LanguageClient[]> {
  const settings = workspace.getConfiguration('sealawyer', folder);
  const given = settings.get<string[]>('command', []);
  const [command, ...first] = given.length > 0 ? given : await commandIn(folder);
  if (command === undefined) return [];
  const args = [...first, 'lsp', '--stdio', ...settings.get<string[]>('arguments', [])];
  const pattern = { baseUri: folder.uri.toString(), pattern: '**/*.{md,markdown,csv}' };
  const options = { workspaceFolder: folder, documentSelector: [{ scheme: 'file', pattern }] };
  return [
    new LanguageClient('sealawyer', 'Sealawyer', { command, args, options: { cwd: folder.uri.fsPath } }, options),
  ];
}

/** Nothing for a folder of other Markdown. */
async function commandIn(folder: WorkspaceFolder): Promise<string[]> {
  const installed = installedIn(folder.uri.fsPath);
  if (installed !== undefined) return ['node', installed];
  for (const index of await workspace.findFiles(new RelativePattern(folder, '{,*/,*/*/}index.md'), undefined, 100)) {
    if (!/^ruleset:/m.test(new TextDecoder().decode(await workspace.fs.readFile(index)))) continue;
    // Under Windows, npm installs a command as a batch file.
    return process.platform === 'win32' ? ['cmd', '/c', 'sealawyer'] : ['sealawyer'];
  }
  return [];
}

/** Only the folder itself is trusted, so none above it is searched. */
function installedIn(folder: string): string | undefined {
  const script = join(folder, 'node_modules/sealawyer/dist/cli.js');
  return existsSync(script) ? script : undefined;
}
