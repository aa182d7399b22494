// What src/astro/modules.ts supplies.
declare module 'virtual:sealawyer/routes' {
  const routes: import('../../src/astro/modules.ts').Routes | null;
  export default routes;
}

declare module 'virtual:sealawyer/embeds' {
  export default function findEmbed(
    kind: 'calculator' | 'table',
    name: string,
  ): import('../../src/astro/embeds.ts').FoundEmbed;
}
