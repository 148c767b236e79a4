// Shows, buzzes and speaks what the box sends. The page has no tables, and decodes nothing.

import * as advice from "./advice.js";
import { LINK_LOST } from "./cues.js";
import { follow, uuids } from "./link.js";
import { Motor } from "./motor.js";
import { pocket } from "./pocket.js";
import { draw } from "./screen.js";
import { remember } from "./settings.js";
import { LANGUAGES, Voice } from "./voice.js";

const $ = (id) => document.getElementById(id);
const LOST = { title: "NO LINK", trust: "lost" };
const SAMPLE = ["7♥", ["ask", 3], "a heart?"];
const PATIENCE_MS = 8000; // Chrome forgets a box that it has not seen for a while, and then waits for ever.
const motor = new Motor((ms) => $("vibrate").checked && navigator.vibrate?.(ms));
const voice = new Voice();

let current = null;
let lastSaid = null; // It outlasts a loss, so that nothing is said twice.
let following = null;
let patience = null;
let refusal = null;

function speak(say) {
  if ($("speak").checked) voice.speak(say);
}

/** What the box had to say before this page first met it is old, and is passed over. */
function tell({ turn, say = [] }) {
  const said = JSON.stringify([turn, say]);
  if (lastSaid && said !== lastSaid && (current || say.length)) speak(say);
  lastSaid = said;
}

function take(state) {
  if (!current) {
    patience = refusal = clearTimeout(patience);
    $("advice").textContent = "";
    $("connect").hidden = true;
    $("pocket").hidden = false;
  }
  const dark = !(state.title || state.answers);
  if (dark || (state.answers && !current?.answers)) $("controls").hidden = true;
  if (state.turn === current?.turn) motor.add(state.cue.slice(current.cue.length), state.beat);
  else motor.replace(state.cue, state.beat);
  tell(state);
  current = state;
  draw(state);
}

function lose({ otherVersion, error } = {}) {
  if (current) motor.replace(LINK_LOST, current.beat);
  if (current && !current.locked) speak(["no link"]);
  current = null;
  refusal = error ?? refusal;
  patience ??= setTimeout(offerConnect, PATIENCE_MS);
  draw({ ...LOST, lines: otherVersion ? ["", advice.OTHER_VERSION] : [] });
}

function offerConnect() {
  $("advice").textContent = advice.stillLost(refusal);
  $("connect").hidden = $("controls").hidden = false;
}

async function connect() {
  const key = Uint8Array.from(location.hash.slice(1).match(/../g), (pair) => parseInt(pair, 16));
  const { service } = await uuids(key);
  let device;
  try {
    device = await navigator.bluetooth.requestDevice({ filters: [{ services: [service] }] });
  } catch (error) {
    if (!current) $("advice").textContent = advice.notChosen(error);
    return;
  }
  following?.abort();
  following = new AbortController();
  patience = refusal = clearTimeout(patience);
  lose();
  $("connect").hidden = true;
  $("advice").textContent = advice.LOOKING;
  document.addEventListener("visibilitychange", keepAwake);
  keepAwake();
  follow(device, key, take, lose, following.signal);
}

async function keepAwake() {
  try {
    if (!document.hidden) await navigator.wakeLock.request("screen");
    $("awake").textContent = "";
  } catch {
    $("awake").textContent = advice.WILL_SLEEP;
  }
}

function testSound() {
  $("sound").textContent = advice.aboutVoice(voice.choice());
  voice.speak(SAMPLE);
}

/** A browser does not say which device came or went, so any change might mean the loudspeaker. */
function soundMoved() {
  if (!$("speak").checked) return;
  $("speak").click();
  $("sound").textContent = advice.SOUND_MOVED;
}

function applySettings() {
  document.body.style.setProperty("--brightness", $("brightness").value / 100);
  voice.language = $("language").value || "en";
  voice.rate = $("speed").value / 100;
  if (!$("speak").checked) voice.hush();
}

async function keepForNoNetwork() {
  try {
    await navigator.serviceWorker.register("offline.js");
    await navigator.serviceWorker.ready;
    $("kept").hidden = false;
  } catch {
    // Then the page needs the network each time, and does not claim otherwise.
  }
}

const ownLanguage = navigator.language.split("-")[0];
for (const [code, name] of Object.entries(LANGUAGES)) {
  $("language").add(new Option(name, code, false, code === ownLanguage));
}
voice.onFailure = (error) => ($("sound").textContent ||= `The browser could not speak: ${error}.`);
$("voice").disabled = !Voice.available;
$("sound").textContent = Voice.available ? "" : advice.NO_SPEECH;
remember($("controls"), applySettings);
$("advice").textContent = advice.obstacle() || advice.WELCOME;
$("connect").hidden = Boolean(advice.obstacle());
$("connect").onclick = connect;
$("test").onclick = testSound;
$("pocket").onclick = () => pocket($("cover"));
$("screen").ondblclick = () => ($("controls").hidden = !$("controls").hidden);
navigator.mediaDevices?.addEventListener("devicechange", soundMoved);
addEventListener("hashchange", () => location.reload());
keepForNoNetwork();
