/** Bytes as plain data: a string stands for its UTF-8 encoding. */
export type Text = string | { hex: string };

export type FileEntry =
  | Text
  | { symlink: string }
  | { directory: true }
  /** `modified` is in seconds since 1970. */
  | { content: Text; mode?: number; modified?: number };

/** By path from the working directory, or from HOME when it starts with `~/`. */
export type Files = Record<string, FileEntry>;

export interface Workspace {
  /** Holds the other three. */
  root: string;
  /** Where programs start. */
  directory: string;
  home: string;
  tmp: string;
}
