// A person in a browser, who reads the page's mirror and touches its canvas.

import { expect } from "@playwright/test";

/** With no GPU, Mesa draws twice as fast as Chromium's own SwiftShader, and half the density doubles that again. */
const deviceScaleFactor = Number(process.env.DENSITY ?? 0.5);
export const BROWSER = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--use-angle=gl-egl", "--ignore-gpu-blocklist", `--force-device-scale-factor=${deviceScaleFactor}`],
};
export const PHONE = { viewport: { width: 360, height: 800 }, deviceScaleFactor, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 }, deviceScaleFactor };

/** The controls that keep a game going with no ambition, the most pressing first. */
const URGENCY = [
  ...["GotIt", "Discard", "Answer", "Suggest", "Reject", "Decline", "Confirm", "Rob"],
  ...["Track", "Progress", "Pick", "PickCommodity", "Place", "Roll", "ShedProgress", "EndTurn"],
];

/** Makes the page deal the same games in every run. */
function seedTheLuck() {
  let state = 1;
  Crypto.prototype.getRandomValues = (numbers) => {
    numbers.forEach((_, place) => (numbers[place] = (state = (state * 48271) % 2147483647) >> 8));
    return numbers;
  };
}

export class Visitor {
  /** Console errors, uncaught errors, and requests to other origins. */
  faults = [];
  /** Every message that a host has sent. */
  received = [];

  static async arrive(browser, device, url, prepare = () => {}) {
    const context = await browser.newContext(device);
    await context.addInitScript(seedTheLuck);
    await prepare(context);
    return new Visitor(await context.newPage(), device).open(url);
  }

  constructor(page, device) {
    Object.assign(this, { page, device });
    // Bevy's errors come as plain lines of the log.
    const isError = (message) => message.type() === "error" || message.text().startsWith("%cERROR");
    page.on("console", (message) => isError(message) && this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("websocket", (socket) => {
      this.checkOrigin(socket.url());
      socket.on("framereceived", ({ payload }) => this.received.push(JSON.parse(payload)));
    });
    page.context().on("request", (request) => this.checkOrigin(request.url()));
  }

  checkOrigin(url) {
    if (!url.startsWith("blob:") && new URL(url).host !== this.host) this.faults.push(`a request to ${url}`);
  }

  async open(url) {
    this.host = new URL(url).host;
    await this.page.goto(url);
    return this;
  }

  control(name) {
    return this.page.locator(`[data-control="${name}"]`).last();
  }

  async sees(words) {
    await expect(this.page.locator("main")).toContainText(words);
  }

  /** Taps or clicks the canvas where each control is drawn, once it has stopped moving. */
  async tap(...names) {
    for (const name of names) {
      await expect(this.control(name)).toBeEnabled();
      await this.rests();
      await this.touch(await this.control(name).boundingBox());
    }
  }

  /** Taps a control until another shows. Some ignore a tap that comes just after they do. */
  async tapFor(name, wanted) {
    while ((await this.control(wanted).count()) === 0) {
      await this.tap(name);
      await this.page.waitForTimeout(1000);
    }
  }

  async touch({ x, y, width, height }) {
    const [across, down] = [x + width / 2, y + height / 2];
    await (this.device.hasTouch ? this.page.touchscreen.tap(across, down) : this.page.mouse.click(across, down));
    await this.rests();
  }

  /** Presses controls as a screen reader does, which needs no scrolling. */
  async press(...names) {
    for (const name of names) {
      await this.control(name).dispatchEvent("click");
      await this.rests();
    }
  }

  /** Waits until the mirror has not changed for some frames. */
  rests() {
    return this.page.evaluate(async () => {
      const screen = () => globalThis.document.querySelector("main").innerHTML;
      for (
        let [still, last] = [0, screen()];
        still < 5;
        [still, last] = [screen() === last ? still + 1 : 0, screen()]
      ) {
        await new Promise(globalThis.requestAnimationFrame);
      }
    });
  }

  async type(text) {
    await this.page.getByRole("textbox").fill(text);
    await this.page.getByRole("button", { name: "Done" }).click();
    await this.rests();
  }

  async canPlayOffline() {
    await expect
      .poll(() => this.page.evaluate("navigator.serviceWorker.getRegistration().then((it) => it?.active?.state)"))
      .toBe("activated");
  }

  async hurry() {
    await this.tap("Settings", "Pace(Instant)");
    await this.press("Switch(ReducedMotion)", "Close");
  }

  async lowerTheTarget() {
    await this.press(...Array(5).fill("Fewer(Target)"));
  }

  /** Makes one move if one is wanted, and returns whether the game is over. */
  async step() {
    const usable = await this.page
      .locator("[data-control]:not([aria-disabled])")
      .evaluateAll((nodes) =>
        nodes.map((node) => ({ name: node.dataset.control, box: node.getBoundingClientRect().toJSON() })),
      );
    if (usable.some(({ name }) => name === "Rematch")) return true;
    const urgency = ({ name }) => URGENCY.indexOf(name.split("(")[0]);
    const [next] = usable.filter((thing) => urgency(thing) >= 0).sort((one, other) => urgency(one) - urgency(other));
    await (next ? this.touch(next.box) : this.rests());
    return false;
  }

  /** Returns what a reader is told of the game: the prompt, the hand and the players. */
  async standing() {
    await this.rests();
    return this.page.locator('#prompt, [data-control^="Hand("], [data-control^="Player("]').allTextContents();
  }

  /** Plays until `control` is offered. */
  async playUntil(control) {
    while ((await this.control(control).count()) === 0) expect(await this.step()).toBe(false);
  }

  async finish() {
    while (!(await this.step()));
    await this.sees(/ wins?!/);
  }
}
