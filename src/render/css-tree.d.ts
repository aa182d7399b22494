// The package's typings leave out the parts that it offers by themselves.
declare module 'css-tree/generator' {
  export { generate as default } from 'css-tree';
}

declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}

declare module 'css-tree/walker' {
  import type { find, walk } from 'css-tree';

  const walker: typeof walk & { find: typeof find };
  export default walker;
}
