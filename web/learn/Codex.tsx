import { Face } from "../board/Dice";
import { LANGUAGES, t } from "../locales";
import { diceCall } from "../locales/calls";
import { useGameLists } from "../play/ownGames";
import { Fold, Section } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Page, Tile } from "../ui/parts";
import { go } from "../ui/router";

const TERM_LANGUAGES = ["tr", "el", "ru", "hy", "ar", "fa"] as const;
/** The words of the game, as the players of each region say them. */
const TERMS = {
  "term.game": ["tavla", "τάβλι", "нарды", "նարդի", "طاولة الزهر", "تخته نرد"],
  "term.gammon": ["mars", "διπλό", "марс", "մարս", "مارس", "مارس"],
  "term.checker": ["pul", "πούλι", "шашка", "խաղաքար", "حجر", "مهره"],
  "term.dice": ["zar", "ζάρια", "зары", "զառ", "زهر", "تاس"],
  "term.point": ["kapı", "πόρτα", "закрытый пункт", "փակ կետ", "خانة", "خانهٔ بسته"],
  "term.blot": ["açık", "μονό πούλι", "блот", "բաց քար", "حجر مكشوف", "گشاد"],
  "term.bear_off": ["toplamak", "μάζεμα", "выброс", "հավաքել", "أكل", "جمع کردن"],
};
/** The 21 rolls, from 6-6 down to 1-1. */
const ROLLS = [6, 5, 4, 3, 2, 1].flatMap((high) =>
  Array.from({ length: high }, (_, index): [number, number] => [high, high - index]),
);

const gameTile = (key: string) => (
  <Tile
    key={key}
    title={t(`variant.${key}`)}
    note={t(`about.${key}`)}
    onClick={() => go(`codex/${key}`)}
  >
    <Icon name="next" />
  </Tile>
);

/** The list of games, with the words and the dice calls of each region. */
export function Codex() {
  const { own, others } = useGameLists();
  return (
    <Page title={t("codex")}>
      <div class="games stack">
        {own.map(gameTile)}
        <Fold
          title={t("games.more")}
          content={() =>
            others.map(({ kind, keys }) => (
              <Section key={kind} title={t(`games.${kind}`)}>
                {keys.map(gameTile)}
              </Section>
            ))
          }
        />
      </div>
      <Section title={t("codex.terms")}>
        <dl class="terms">
          {Object.entries(TERMS).map(([key, words]) => (
            <div key={key}>
              <dt>{t(key)}</dt>
              <dd class="regional-words">
                {TERM_LANGUAGES.map((lang, index) => (
                  <bdi key={lang} lang={lang} title={LANGUAGES[lang]}>
                    {words[index]}
                  </bdi>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </Section>
      <Section title={t("codex.calls")}>
        <ul class="calls">
          {ROLLS.map((roll) => (
            <li key={roll.join()}>
              <span role="img" aria-label={roll.join("-")} dir="ltr">
                {roll.map((face, index) => (
                  <span key={index} class="die side-0">
                    <Face value={face} />
                  </span>
                ))}
              </span>
              {diceCall(roll)}
            </li>
          ))}
        </ul>
      </Section>
    </Page>
  );
}
