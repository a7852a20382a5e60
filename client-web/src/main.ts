import { trackDevice } from "./input/device";
import { loadLanguage } from "./net/language";
import { keepAskingForNotice, listenToNotices } from "./net/notices";
import { leaderboardFromUrl, replayFromUrl, screenFromUrl } from "./net/urls";
import { PlayPage } from "./pages/play/page";
import { ReplayPage } from "./pages/replay/page";
import { ScoresPage } from "./pages/scores/page";
import { ScreenPage } from "./pages/screen/page";
import { Banner } from "./ui/banner";
import { Cards } from "./ui/cards";
import { trackHeadline } from "./ui/hud/hud";
import { fillLanguageMenus } from "./ui/language-menu";
import { fillStaticText } from "./ui/static-text";
import { isSupportedBrowser } from "./util/supported-browser";

// The page shows its own message in such a browser, and must not join a game behind it.
if (!isSupportedBrowser()) throw new Error("This browser is too old");
loadLanguage().then(openPage);

function openPage(): void {
  fillStaticText();
  fillLanguageMenus();
  trackDevice();
  trackHeadline();

  const banner = new Banner();
  listenToNotices((message) => banner.onMessage(message));

  const cards = new Cards();
  const replay = replayFromUrl(location.href);
  const leaderboard = leaderboardFromUrl(location.href);
  const screenRoom = screenFromUrl(location.href);
  if (replay !== undefined) new ReplayPage(cards, replay).open();
  else if (leaderboard) new ScoresPage(cards).open(leaderboard);
  else if (screenRoom) new ScreenPage(screenRoom).open();
  else new PlayPage(cards).open();
  if (replay !== undefined || leaderboard) keepAskingForNotice();
}
