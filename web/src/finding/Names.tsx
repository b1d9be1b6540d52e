export function Names({ children }: { children: string }) {
  return (
    <span class="two-lines" translate={false}>
      {children}
    </span>
  );
}
