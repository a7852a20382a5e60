// `tsc` checks this file, and fails if a line that is expected to be an error compiles.

import { defineCatalogue } from "../../../../client-web/src/i18n/catalogue";
import { en } from "../../../../client-web/src/i18n/en";

defineCatalogue(en);
defineCatalogue({ ...en, "match.wins": { one: "a win", other: "{count} wins" } } as const);
defineCatalogue({ ...en, "match.wins": "Wins: {count}" } as const);

const { "action.play": _, ...incomplete } = en;
// @ts-expect-error A key is missing.
defineCatalogue(incomplete);
// @ts-expect-error A key is stray.
defineCatalogue({ ...en, "action.fly": "Fly" } as const);
// @ts-expect-error A placeholder is missing.
defineCatalogue({ ...en, "killFeed.body": "{name} crashed" } as const);
// @ts-expect-error A placeholder is stray.
defineCatalogue({ ...en, "action.play": "Play, {name}" } as const);
// @ts-expect-error A placeholder of a plural form is stray.
defineCatalogue({ ...en, "match.wins": { one: "{number} win", other: "{count} wins" } } as const);
// @ts-expect-error A plural form is unknown.
defineCatalogue({ ...en, "match.wins": { single: "a win", other: "{count} wins" } } as const);
// @ts-expect-error A message without a count has plural forms.
defineCatalogue({ ...en, "action.play": { other: "Play" } } as const);
