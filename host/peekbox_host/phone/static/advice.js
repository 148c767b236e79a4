// Says what stands in the way, and what to do about it.

export const KEY = /^#([0-9a-f]{32})$/i;

export const WELCOME = "Switch the box on, press Connect, and choose “Sensor”.";
export const LOOKING = "Looking for the box…";
export const OTHER_VERSION = "The box and this page are of different releases. Flash the box, and make the page again.";
export const WILL_SLEEP = "This phone will not stay awake. Turn off its battery saver and its screen timeout.";
export const NO_SPEECH = "This browser cannot speak.";
export const SOUND_MOVED = "An earbud came or went, so the voice is off. Test the sound, and tick Speak again.";

const because = (error) => (error ? ` The browser says: ${error.message}` : "");

export const notChosen = (error) =>
  "No box was chosen. Switch on the box and the phone’s Bluetooth, and press Connect. " +
  `After a new key, flash the box and scan the new code.${because(error)}`;

export const stillLost = (error) =>
  `The box does not answer. Check that it is on and near. If it is, press Connect again.${because(error)}`;

/** Why this page cannot connect at all, or nothing. */
export function obstacle() {
  const scan = "Scan the QR code that peekbox shows on your computer.";
  if (!location.hash) return `This address has no key. ${scan}`;
  if (!KEY.test(location.hash)) {
    const fault = /^#[0-9a-f]{1,31}$/i.test(location.hash) ? "was cut short" : "is damaged";
    return `The key at the end of this address ${fault}. ${scan}`;
  }
  if (!isSecureContext) return "Bluetooth needs an address that starts with https.";
  if (navigator.bluetooth) return "";
  if (/X11.*Chrome\//.test(navigator.userAgent)) {
    const flag = "chrome://flags/#enable-experimental-web-platform-features";
    return `On Linux this browser keeps Bluetooth switched off. Open ${flag}, enable it, and restart the browser.`;
  }
  return "This browser has no Bluetooth. Use Chrome, or on an iPhone, Bluefy.";
}

/** What the sound test should add about the voice that it used, if anything. */
export function aboutVoice(voice) {
  const remedy = "Install one in the phone’s text-to-speech settings.";
  if (!voice) return `The browser lists no voice for this language. ${remedy}`;
  return voice.localService ? "" : `This language has no voice that works without the network. ${remedy}`;
}
