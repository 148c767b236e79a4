// Speaks what the box has to say, with the browser's own voices. It needs nothing else of the page.

import { WORDS } from "./words.js";

/** Each language's own name, by its code. */
export const LANGUAGES = Object.fromEntries(Object.entries(WORDS).map(([code, { name }]) => [code, name]));

/** The words for a state's `say`, as the host's phone/speech.py gives them. */
export function wording(say, language) {
  const { phrases } = WORDS[language];
  const lookUp = (name) => (Object.hasOwn(phrases, name) ? phrases[name] : String(name));
  const parts = say.map((phrase) => {
    if (!Array.isArray(phrase)) return lookUp(phrase);
    const [name, value] = phrase;
    return name === "word" ? value : lookUp(`${name} {}`).replace("{}", lookUp(value));
  });
  return parts.reduce((text, part) => text + (!text ? "" : /[:?]$/.test(text) ? " " : ", ") + part, "");
}

export class Voice {
  static available = "speechSynthesis" in window;
  language = "en";
  rate = 1;
  /** Given the browser's name for whatever kept it from speaking. */
  onFailure = () => {};

  constructor() {
    window.speechSynthesis?.getVoices(); // They only begin to load when first asked for.
  }

  /** The best voice for the language, if there is one. First comes needing no network, then the accent. */
  choice() {
    const tag = (voice) => voice.lang.replace("_", "-");
    const merit = (voice) => 4 * voice.localService + 2 * navigator.languages.includes(tag(voice)) + voice.default;
    const voices = window.speechSynthesis?.getVoices() ?? [];
    return voices.filter((voice) => tag(voice).split("-")[0] === this.language).sort((a, b) => merit(b) - merit(a))[0];
  }

  /** In place of whatever is being said. */
  speak(say) {
    this.hush();
    if (!Voice.available || !say.length) return;
    const utterance = new SpeechSynthesisUtterance(wording(say, this.language));
    const voice = this.choice() ?? null;
    // Chrome on Android goes by `lang` alone, so it has to be the voice's own.
    Object.assign(utterance, { voice, lang: voice?.lang.replace("_", "-") ?? this.language, rate: this.rate });
    utterance.onerror = ({ error }) => ["canceled", "interrupted"].includes(error) || this.onFailure(error);
    speechSynthesis.speak(utterance);
  }

  hush() {
    window.speechSynthesis?.cancel();
  }
}
