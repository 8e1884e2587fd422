/** Flags that are not in the flag table, each with a check that fails without it. */
export const CHECKED_ELSEWHERE = {
  '--help': 'invocation/help-and-version-are-printed',
  '-h': 'invocation/help-and-version-are-printed',
  '--version': 'invocation/help-and-version-are-printed',
  '-V': 'invocation/help-and-version-are-printed',
  '--generate': 'invocation/a-manual-and-completions-are-generated',
  '--type-list': 'types/type-list-shows-each-definition',
  '--pcre2-version': 'matching/pcre2-adds-look-around-and-back-references',
  '--line-buffered': 'shell/line-buffering-delivers-a-match-before-the-input-ends',
};
