declare module "icon:*" {
  /** The outline of a game-icons drawing, 512 units square, for `<Icon of={...} />`. */
  const outline: string;
  export default outline;
}
