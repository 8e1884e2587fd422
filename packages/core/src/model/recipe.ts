/** The Recipkg recipe that people rebuild a target from. */
export interface Recipe {
  /** On GitHub, such as `recipkg/jq`. */
  repository: string;
  version: string;
  /** The commit of the recipe that was read. */
  commit: string;
  /** The upstream release or commit that the recipe describes. */
  upstream: string;
  /** Every numbered acceptance item. Without them, no check is tagged `recipe`. */
  items?: RecipeItem[];
}

/** An item has checks, a reason, or both. */
export interface RecipeItem {
  /** Its number in the file. */
  item: number | string;
  /** The recipe that it is in, where a part of the target has one of its own. */
  of?: Pick<Recipe, 'repository' | 'commit'>;
  /** Default: `ACCEPTANCE.md`. */
  file?: string;
  /** Its subject, in a few words of our own. */
  about: string;
  /** The ids of the checks that hold it. They use and demand only what the recipe names. */
  checks?: string[];
  /** Why no check holds it. Beside `checks`, this is about the part that they leave. */
  reason?: string;
}
