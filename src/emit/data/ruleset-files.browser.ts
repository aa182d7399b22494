/** What a browser gets, through "browser" in package.json. Writing types takes Prettier, which is large and needs Node. */
export function rulesetFiles(): Promise<never> {
  return Promise.reject(new Error('rulesetFiles needs Node. In a browser, the data of a ruleset is its "published".'));
}
