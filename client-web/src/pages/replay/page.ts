import { formatDateTime } from "../../i18n/format";
import { t } from "../../i18n/messages";
import { displayName } from "../../i18n/names";
import { sharedPageUrl, siteTitle } from "../../net/site";
import { periodFromUrl, replayFileUrl, replayUrl, scoreFromUrl, scoresUrl } from "../../net/urls";
import { Renderer } from "../../render/renderer";
import type { Cards } from "../../ui/cards";
import { describeMode } from "../../ui/describe-match";
import { byId, copySelection, setLink, setText, setVisible } from "../../ui/dom";
import { PowerTimers } from "../../ui/hud/powers-panel";
import { setUpShareButton } from "../../ui/share-button";
import { StatusLine } from "../../ui/status-line";
import { reducedMotionQuery } from "../../util/reduced-motion";
import { runInSlices } from "../../util/slices";
import { ReplayControls } from "./controls";
import { describeEnd } from "./describe";
import { downloadReplay } from "./download";
import { parseReplay, ReplayError, type ReplayProblem } from "./file";
import { Playback } from "./playback";
import { ReplayIndex } from "./replay-index";

/** How long the Copy button says whether it worked. */
const COPY_RESULT_MS = 2000;
const WORTH_RETRYING: readonly ReplayProblem[] = ["missing", "busy", "unreachable"];

/** The page at `?replay=ID`. */
export class ReplayPage {
  private readonly statusLine = new StatusLine();
  /** The leaderboard's row that the visitor came from, if any. */
  private readonly score = scoreFromUrl(location.href);
  private nextFrame = 0;

  constructor(
    private readonly cards: Cards,
    private readonly id: string,
  ) {}

  async open(): Promise<void> {
    document.title = t("replay.pageTitle", { title: siteTitle() });
    this.statusLine.show(t("replay.loading"));
    try {
      const bytes = await downloadReplay(replayFileUrl(location.href, this.id));
      const index = new ReplayIndex(await runInSlices(parseReplay(bytes)));
      this.play(index);
      await runInSlices(index.readAll());
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.stop();
      this.showProblem(error.problem);
    }
  }

  private play(index: ReplayIndex): void {
    const playback = new Playback(index, this.score);
    playback.playing = !reducedMotionQuery().matches;
    const renderer = new Renderer(byId("board", HTMLCanvasElement));
    const controls = new ReplayControls(playback);
    const outcome = byId("replay-outcome");
    const timers = new PowerTimers(byId("replay-powers"));
    this.statusLine.hide();
    this.showHeading(index);
    this.setUpSharing();
    document.body.classList.add("replaying");

    const drawFrame = (now: number) => {
      this.nextFrame = requestAnimationFrame(drawFrame);
      const scene = playback.sceneAt(now);
      if (scene) renderer.draw(scene, now);
      controls.update();
      const powers = scene?.effects.filter(({ id }) => id === playback.following) ?? [];
      timers.show(powers, (ticks) => playback.secondsAt(ticks));
      if (scene) setText(outcome, playback.atEnd ? describeEnd(index) : "");
      else setText(outcome, t("replay.loading"));
    };
    // The first layout and the first picture are both slow, so each has a frame to itself.
    controls.update();
    this.nextFrame = requestAnimationFrame(() => {
      this.nextFrame = requestAnimationFrame(drawFrame);
    });
  }

  /** Damage that lies far into a file is found only after playing has begun. */
  private stop(): void {
    cancelAnimationFrame(this.nextFrame);
    this.statusLine.hide();
    document.body.classList.remove("replaying");
    for (const id of ["board", "replay-heading", "replay-powers", "replay-controls"]) {
      setVisible(byId(id), false);
    }
  }

  private showHeading({ file: { header, rules }, participants }: ReplayIndex): void {
    const { at, round } = header;
    const when = formatDateTime(new Date(at));
    const player = participants.first;
    const subject = round ? t("round.number", { number: round }) : displayName(player?.name ?? "");
    setText(byId("replay-title"), describeMode(rules.mode));
    setText(byId("replay-who"), subject);
    setText(byId("replay-when"), when);
    const scores = scoresUrl(
      location.href,
      { mode: rules.mode, ...periodFromUrl(location.href) },
      this.score,
    );
    setLink(byId("replay-scores", HTMLAnchorElement), scores);
    setVisible(byId("replay-heading"), true);
  }

  private setUpSharing(): void {
    const downloadLink = byId("replay-download", HTMLAnchorElement);
    setLink(downloadLink, replayFileUrl(location.href, this.id));
    downloadLink.download = `snake-${this.id}.jsonl`;

    const url = byId("replay-url");
    const copyButton = byId("replay-copy");
    const link = replayUrl(sharedPageUrl(), this.id);
    setUpShareButton(byId("replay-share"), () => link);
    setText(url, link);
    copyButton.addEventListener("click", () => {
      getSelection()?.selectAllChildren(url);
      setText(copyButton, t(copySelection() ? "replay.copied" : "replay.notCopied"));
      setTimeout(() => setText(copyButton, t("replay.copyLink")), COPY_RESULT_MS);
    });
  }

  private showProblem(problem: ReplayProblem): void {
    setText(byId("replay-error-title"), t(`replay.error.${problem}.title`));
    setText(byId("replay-error-text"), t(`replay.error.${problem}.text`));
    const retryButton = byId("replay-retry");
    setVisible(retryButton, WORTH_RETRYING.includes(problem));
    retryButton.addEventListener("click", () => location.reload());
    this.cards.show(byId("replay-error"));
  }
}
