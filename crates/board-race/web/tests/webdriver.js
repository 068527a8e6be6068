// Windows of Firefox and of WebKit. Playwright drives only its own builds of those, so this is Selenium.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder, By, error, Key } from "selenium-webdriver";
// @ts-expect-error: the types of this module are filed under another path.
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onPath, PATIENCE_MS } from "./harness.js";

/** @import { WebDriver, WebElement } from "selenium-webdriver" */

/** Firefox asks its makers for nothing, and could not find them if it tried. */
const FIREFOX_PREFERENCES = {
  "app.update.disabledForTesting": true,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "services.settings.server": "data:,",
};

export const BROWSERS = {
  firefox: {
    program: "geckodriver",
    options: ["--websocket-port=0"],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: onPath("firefox-esr"), prefs: FIREFOX_PREFERENCES },
    },
  },
  webkit: { program: "WebKitWebDriver", options: [], capabilities: { browserName: "MiniBrowser" } },
};

/** The page draws its controls anew, and holds back those that have only just come. */
const PASSING_ERRORS = [
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
  error.StaleElementReferenceError,
];

/**
 * Starts a browser with a home folder of its own.
 * @param {(typeof BROWSERS)[keyof typeof BROWSERS]} browser
 */
export async function launch({ program, options, capabilities }) {
  const HOME = mkdtempSync(join(tmpdir(), "board-race-browser-"));
  const { PATH = "", DISPLAY = "", XAUTHORITY = "" } = process.env;
  const service = new DriverService.Builder(program)
    .setHostname("127.0.0.1")
    .addArguments("--host=127.0.0.1", ...options)
    .setEnvironment({ HOME, PATH, DISPLAY, XAUTHORITY, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" })
    .build();
  const builder = new Builder().disableEnvironmentOverrides().withCapabilities(capabilities);
  const driver = await builder.usingServer(await service.start()).build();
  const close = async () => {
    await driver.quit();
    await service.kill();
    rmSync(HOME, { recursive: true, maxRetries: 5 });
  };
  return { driver, close };
}

/** The window that a browser has in front. Whatever is asked of it waits until it can be done. */
export class Page {
  /**
   * @param {WebDriver} driver
   * @param {string} [pictures] What the paths of its screenshots begin with. Without it there are none.
   */
  constructor(driver, pictures) {
    this.driver = driver;
    this.pictures = pictures;
  }

  /**
   * @param {string} address
   * @param {{ width: number, height: number }} size The window's, with the browser's own bars.
   */
  async open(address, size) {
    await this.driver.manage().window().setRect(size);
    await this.driver.get(address);
    await this.driver.executeScript(() => {
      /** @type {string[]} */
      const faults = [];
      Reflect.set(window, "faults", faults);
      console.error = (reason) => faults.push(String(reason));
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
      addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
    });
  }

  /**
   * The script errors since the page was opened.
   * @returns {Promise<string[]>}
   */
  faults() {
    return this.driver.executeScript("return faults");
  }

  /**
   * Waits for an element that holds a text, and acts on it.
   * @param {string} selector
   * @param {string} text
   * @param {(element: WebElement) => Promise<unknown>} [act]
   * @returns {Promise<WebElement>}
   */
  find(selector, text = "", act) {
    /** @type {(selector: string, text: string) => Element[]} */
    const matching = (selector, text) =>
      [...document.querySelectorAll(selector)].filter((one) => one.textContent.includes(text));
    const attempt = async () => {
      try {
        const [element] = await this.driver.findElements(By.js(matching, selector, text));
        if (element) await act?.(element);
        return element;
      } catch (thrown) {
        if (!PASSING_ERRORS.some((kind) => thrown instanceof kind)) throw thrown;
      }
    };
    const found = this.driver.wait(attempt, PATIENCE_MS, `Waiting for ${selector} ${text}`, 100);
    return /** @type {Promise<WebElement>} */ (found);
  }

  /**
   * @param {string} selector
   * @param {string} [text]
   */
  click(selector, text) {
    const ready = `:is(${selector}):not(:disabled, [data-too-soon])`;
    // A click would miss a button on a card or a dialog that is still growing.
    const isGrowing = 'return document.getAnimations().some((one) => one.animationName === "pop")';
    return this.find(ready, text, async (element) => {
      await this.driver.wait(
        async () => !(await this.driver.executeScript(isGrowing)),
        PATIENCE_MS,
      );
      await element.click();
    });
  }

  /** @param {string} keys They go to whatever has the focus. */
  type(keys) {
    return this.driver.actions().sendKeys(keys).perform();
  }

  /** @param {string} letter */
  typeWithControl(letter) {
    return this.driver.actions().keyDown(Key.CONTROL).sendKeys(letter).keyUp(Key.CONTROL).perform();
  }

  /** @param {string} name */
  async shoot(name) {
    if (!this.pictures) return;
    // Cards pop up, and pictures fade in.
    await this.driver.sleep(700);
    await this.driver.executeAsyncScript("requestAnimationFrame(arguments[0])");
    writeFileSync(`${this.pictures}-${name}.png`, await this.driver.takeScreenshot(), "base64");
  }
}
