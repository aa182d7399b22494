// Writes what src/cli/read/precompiled.ts looks for: each shipped ruleset as it is found in the package, and in a clone.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder } from '../src/cli/paths.ts';
import { precompiledName } from '../src/cli/read/precompiled.ts';
import { searchFor } from '../src/cli/read/search.ts';
import { shelfAround, shippedRules } from '../src/cli/read/shelf.ts';
import { compileRulebook } from '../src/compile/compile-rulebook.ts';
import { shippedFolder } from '../src/compile/overlay/lineage.ts';

const out = join(packageFolder, 'dist/cli/read/precompiled');
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });

for (const id of shelfAround('.', []).foldersIn(shippedFolder)) {
  for (const lead of searchFor(id, shippedRules).leads) {
    if (lead.kind === 'bases') continue;
    const files = lead.pages();
    // House rules depend on more than their own files. Without their bases they have findings, and are left out.
    const { rulesets, findings } = compileRulebook({ name: 'rules', files });
    const [ruleset] = rulesets;
    if (ruleset && findings.length === 0) {
      writeFileSync(join(out, precompiledName(files)), JSON.stringify(ruleset.complete));
    }
  }
}
