interface ImportMetaEnv {
  /** Set by WXT for the Firefox build. */
  readonly FIREFOX: boolean;
}
