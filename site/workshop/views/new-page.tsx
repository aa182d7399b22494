import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Recipe, Start } from '../../../src/workshop/new-page.ts';
import { Button } from '../../widget/controls.tsx';
import type { Compiler } from '../compiler.ts';
import { wordsFor } from '../trouble.ts';
import { Dialog, Trouble } from './dialog.tsx';

interface NewPageProps {
  compiler: Compiler;
  kind?: Start['kind'];
  onMade: (page: { name: string; text: string }, title: string) => void;
  onClose: () => void;
}

const kinds = { blank: 'Nothing', recipe: 'A recipe', table: 'A spreadsheet' } as const;

export function NewPage({ compiler, kind: first = 'blank', onMade, onClose }: NewPageProps): VNode {
  const [kind, setKind] = useState(first);
  const [recipes, setRecipes] = useState<Recipe[]>([]);
  const [chosen, setChosen] = useState(0);
  const [trouble, setTrouble] = useState<string>();
  const complain = (caught: unknown): void => setTrouble(wordsFor(caught));
  useEffect(() => void compiler.ask('recipes', []).then(setRecipes, complain), []);
  const recipe = recipes[chosen];
  const usualTitle = { blank: 'New rule', recipe: recipe?.title ?? '', table: 'New table' }[kind];

  async function make(form: HTMLFormElement): Promise<void> {
    const given = Object.fromEntries(new FormData(form)) as Record<string, string | undefined>;
    const title = given.title?.trim() || usualTitle;
    const start: Start | undefined =
      kind === 'recipe'
        ? recipe && { kind, title, recipe }
        : kind === 'table'
          ? { kind, title, pasted: given.pasted ?? '' }
          : { kind, title };
    if (!start || form.inert) return;
    form.inert = true;
    const page = await compiler.ask('newPage', [start]).finally(() => (form.inert = false));
    onClose();
    onMade(page, title);
  }

  return (
    <Dialog title="A new page" onClose={onClose}>
      <form
        class="part"
        onSubmit={(event) => {
          event.preventDefault();
          make(event.currentTarget).catch(complain);
        }}
      >
        <div class="chips" role="group" aria-label="Start from">
          <span>Start from</span>
          {Object.entries(kinds).map(([name, words]) => (
            <Button class="chip" aria-pressed={name === kind} onClick={() => setKind(name as Start['kind'])}>
              {words}
            </Button>
          ))}
        </div>
        {kind === 'recipe' && (
          <>
            <label class="stacked">
              Recipe
              <select
                class="entry"
                value={chosen}
                onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
              >
                {[...Map.groupBy(recipes, ({ group }) => group)].map(([group, some]) => (
                  <optgroup label={group}>
                    {some.map((one) => (
                      <option value={recipes.indexOf(one)}>{one.title}</option>
                    ))}
                  </optgroup>
                ))}
              </select>
            </label>
            <p class="note">{recipe?.description}</p>
          </>
        )}
        {kind === 'table' && (
          <label class="stacked">
            Copy the cells, with their headings, and paste them here
            <textarea class="entry" name="pasted" rows={6} wrap="off" required />
          </label>
        )}
        <label class="stacked">
          Title
          <input class="entry" name="title" placeholder={usualTitle} maxLength={100} autocomplete="off" />
        </label>
        <Trouble text={trouble} />
        <button class="button primary">Make the page</button>
      </form>
    </Dialog>
  );
}
