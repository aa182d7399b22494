const counts: [words: string, times: number][] = [
  ['twice|two|2|zweimal|deux|dos|duas|due|дважды', 2],
  ['thrice|three|3|dreimal|trois|tres|três|tre|трижды', 3],
  ['four|4', 4],
  ['again|once|erneut|nochmal|de nuevo|otra vez|novamente|de novo|di nuovo|à nouveau|снова', 1],
];
const verb = 're-?roll|roll|würfel|würfle|(?:re)?lance[zr]?|tira[rd]?|rol(?:e|ar)|ritira|брось(?:те)?';
const count = `(?<count>${counts.map(([words]) => words).join('|')})`;
const filler = '(?: (?:more|again|times?|fois|veces|vezes|volte|más|mais))*';
const asking = new RegExp(
  String.raw`(?<=^|[.:;!(] ?|, | and | then )(?:(?:${verb})(?: again)? ${count}${filler}|re-?roll)(?![\p{L}\d])(?<rest>[^.]*)`,
  'iu',
);

/** What may follow, for it to be this table that is meant, and now. */
const onThisTable =
  /^(?: on this (?:table|chart|list))?(?:$|[,;:!)]| \(| \p{Pd}| (?:and|und|et|y|e) | (?:ignor|re-?roll|combin|discard|disregard))/iu;
const choosing = /\b(?:better|best|worse|worst|higher|highest|lower|lowest|choose|pick|either)\b|\d/i;

/** How many more rolls a result asks for, as "Roll twice" does. Where it names other tables, they are on those. */
export function furtherRolls(text: string, namesTables: boolean): number | undefined {
  const { count: written, rest } = asking.exec(text)?.groups ?? {};
  if (rest === undefined) return undefined;
  const isMeant =
    namesTables || (onThisTable.test(rest) && !choosing.test(rest.replace(/(?:ignor|re-?roll|disregard).*/i, '')));
  if (!isMeant) return undefined;
  return counts.find(([words]) => words.split('|').includes(written?.toLowerCase() ?? 'once'))?.[1];
}
