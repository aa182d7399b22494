// Generated from schema/draft.schema.json. Do not edit.

/**
 * What a GM has made in the workshop, as a browser keeps it and as a link or a file carries it.
 */
export interface Draft {
  format: 1;
  /**
   * "house" is house rules for a ruleset of the site, "pages" is some of the site's own pages, edited, and "own" is a rulebook by itself.
   */
  kind: 'house' | 'pages' | 'own';
  title: string;
  /**
   * For house rules: the id of the ruleset that they extend.
   */
  base?: string;
  /**
   * For house rules: the folder that holds them. For a rulebook by itself: the name of its folder.
   */
  folder?: string;
  /**
   * Markdown and CSV by path, with plain line feeds. One of the site's pages that is deleted has null.
   */
  files: {
    [k: string]: string | null;
  };
  /**
   * For a rulebook by itself: its other files, which links may lead to.
   *
   * @maxItems 20000
   */
  otherPaths?: string[];
  /**
   * For pages of the site: the text that each had when it was first edited.
   */
  originals?: {
    [k: string]: string;
  };
  /**
   * For house rules: what they were made against, to tell later what no longer fits.
   */
  footing?: {
    /**
     * Changes with the text of the base.
     */
    stamp: string;
    /**
     * Each thing that they change, with what the base had there.
     */
    replaced: {
      [k: string]: string;
    };
  };
}
