// The real server, with the page that `cargo xtask web` has written.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const ROOT = resolve(import.meta.dirname, "../../../..");
export const PROGRAMS = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug");
export const SITE = join(ROOT, "dist/web");

export class Server {
  folder = mkdtempSync(join(tmpdir(), "quayholm-"));
  address = "127.0.0.1:0";

  async start() {
    const flags = ["--listen", this.address, "--seed", "1", "--web", SITE, "--data-dir", this.folder];
    this.process = spawn(join(PROGRAMS, "quayholm-server"), flags, { stdio: ["ignore", "ignore", "pipe"] });
    for await (const line of createInterface(this.process.stderr)) {
      const address = line.split("listening on ")[1];
      if (!address) continue;
      this.address = address;
      this.process.stderr.resume();
      return this;
    }
    throw new Error("the server did not start");
  }

  get url() {
    return `http://${this.address}/`;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
