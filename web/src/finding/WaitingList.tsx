import { listOf } from "../i18n";
import { Button } from "../ui/Button";
import type { Waiting } from "../wire.gen";
import { Row, Rows } from "./Row";
import { describe, seek, type Terms, termsOf } from "./seeks";
import { t } from "./text";
import { useAction } from "./useAction";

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
      <Rows title={title}>
        {waiting.map((pool) => {
          const names = listOf(pool.people.map(({ name }) => name));
          return (
            <Row
              key={JSON.stringify(termsOf(pool))}
              game={pool.game}
              title={<bdi translate={false}>{names}</bdi>}
              about={describe(pool)}
            >
              <Button label={t("joinThem", { names })} disabled={isBusy} onClick={() => act(() => join(pool))}>
                {t("join")}
              </Button>
            </Row>
          );
        })}
      </Rows>
      {sheet}
    </>
  );
}
