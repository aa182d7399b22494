import sealawyer from '../../src/astro/index.ts';

export default { srcDir: 'site', integrations: [sealawyer({ base: '/' })] };
