declare module "python:*" {
  /** For tests: what `cases()` in tests/page/NAME.py returns, as it would travel to the page. */
  const cases: unknown;
  export default cases;
}
