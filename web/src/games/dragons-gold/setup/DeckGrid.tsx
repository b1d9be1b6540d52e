import { Button } from "../../../ui/Button";
import { COLUMNS, type Row } from "./deck";
import { t } from "./text";

interface Props {
  rows: readonly Row[];
  /** The row, from 1, and perhaps the column that was refused. */
  fault?: { row: number | null; column?: unknown };
  onChange: (rows: readonly Row[]) => void;
}

/** Japanese and Chinese keyboards type full-width digits. */
const digitsOf = (typed: string) => typed.slice(0, 8).normalize("NFKC").replace(/\D/g, "");

export function DeckGrid({ rows, fault, onChange }: Props) {
  return (
    <table class="gold-deck">
      <thead>
        <tr>
          <td />
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(column)}
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            {COLUMNS.map((column, place) => (
              <td key={column}>
                <input
                  class="input"
                  inputMode="numeric"
                  autocomplete="off"
                  aria-label={t("cell", { row: index + 1, column: t(column) })}
                  aria-invalid={fault?.row === index + 1 && (fault.column ?? column) === column}
                  value={cells[place]}
                  onInput={({ currentTarget: { value } }) =>
                    onChange(rows.with(index, cells.with(place, digitsOf(value))))
                  }
                  // Enter would start the game in the middle of a deck.
                  onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
                />
              </td>
            ))}
            <td>
              <Button
                kind="quiet"
                glyph="close"
                label={t("remove", { row: index + 1 })}
                onClick={() => onChange(rows.toSpliced(index, 1))}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
