import { listOf } from "../i18n";
import { Button } from "../ui/Button";
import { Entries, Entry } from "../ui/entries";
import type { Waiting } from "../wire.gen";
import { Names } from "./Names";
import { describe, iconOf, seek, type Terms, termsOf } from "./seeks";
import { t } from "./text";
import { useAction } from "./useAction";

const AT_FIRST = 4;

interface Props {
  title?: string;
  waiting: readonly Waiting[];
  join?: (terms: Terms) => Promise<void>;
}

/** Who waits for which game. One tap joins them. */
export function WaitingList({ title = t("waitingNow"), waiting, join = seek }: Props) {
  const { act, isBusy, sheet } = useAction();
  return (
    <>
      <Entries title={title} items={waiting} keyOf={(pool) => JSON.stringify(termsOf(pool))} atFirst={AT_FIRST}>
        {(pool) => {
          const names = listOf(pool.people.map(({ name }) => name));
          return (
            <Entry icon={iconOf(pool)} title={<Names>{names}</Names>} about={describe(pool)}>
              <Button label={t("joinThem", { names })} disabled={isBusy} onClick={() => act(() => join(pool))}>
                {t("join")}
              </Button>
            </Entry>
          );
        }}
      </Entries>
      {sheet}
    </>
  );
}
