// Removes what surrounds an article and interrupts it. Every rule is about a kind of element, never about one site.

import { type Block, endsSentence } from "../markdown.js";
import { isHidden, linkShare, textLength } from "./blocks.js";

const words = (list: string) => new RegExp(`(^| )(${list.trim().split(/\s+/).join("|")})( |$)`);

const TAGS = new Set(["nav", "aside", "footer", "dialog", "figcaption", "menu", "label"]);
const ROLES = words("navigation banner complementary contentinfo dialog alertdialog menu menubar search toolbar");

/** Words of a class or an id that mark what is never the article, however much it holds. */
const NEVER = words(`cookies?.(banner|bar|notice|consent|popup) consent.(banner|bar|dialog|manager|modal|popup)
  comments?.(list|area|section|thread) commentlist`);

/** Words that mark clutter, unless the element holds much of the page's prose, as a wrapper of that name may. */
const CLUTTER = words(`cookies? consent gdpr comments? disqus newsletter subscribe subscription signup promo related
  recommended share sharing social breadcrumbs? byline caption credits? advert advertisement ads? sponsored popup modal
  tags sidebar toolbar navbar menu pagination bio timestamp sr.only screen.reader.text visually.hidden editsection`);

/** Labels and captions that stand alone as a block. */
const LABEL =
  /^(advert(isement)?|sponsored( content)?|story continues below.*|continue reading.*|loading\W*|share( this.{0,12})?:?)$/i;

const CONSENT = /^(we|this (web)?site)( and our partners)? uses? cookies\b.{0,400}$/is;

/** An element's class and id as lower-case words, without the classes that name a post's own topics. */
function namesOf(element: Element): string {
  return `${element.getAttribute("class") ?? ""} ${element.getAttribute("id") ?? ""}`
    .replace(/(^|\s)(tag|category|has|no|with)-\S+/g, " ")
    .replace(/\s+/g, "  ") // two spaces, so that no phrase spans two names
    .replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z ]+/g, " ")
    .toLowerCase();
}

/** How much of an element is paragraphs of running text, in characters. */
function proseLength(element: Element): number {
  const paragraphs = [...element.querySelectorAll("p")].filter((p) => linkShare(p) < 0.5).map(textLength);
  return paragraphs.reduce((sum, length) => sum + (length > 40 ? length : 0), 0);
}

/** A section's id, such as "related-work", may only repeat its heading, and then says nothing of its kind. */
function forgetSectionIds(body: Element): void {
  const letters = (text: string) => text.toLowerCase().replace(/[^a-z]/g, "");
  for (const heading of body.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
    for (const element of [heading, heading.parentElement]) {
      if (element?.id && letters(element.id) === letters(heading.textContent)) element.removeAttribute("id");
    }
  }
}

export function removeClutter(body: Element): void {
  const sweep = (parent: Element, isClutter: (element: Element) => boolean) => {
    for (const element of [...parent.children]) {
      if (isClutter(element)) element.remove();
      else if (!["p", "pre", "code", "table"].includes(element.localName) || element.querySelector("p"))
        sweep(element, isClutter);
    }
  };
  const holdsMain = (element: Element) => Boolean(element.querySelector("h1, main, [itemprop=articleBody]"));
  sweep(body, (element) => {
    const isComments = /^comments$/i.test(element.getAttribute("id") ?? "");
    return (isComments || NEVER.test(namesOf(element))) && !holdsMain(element);
  });
  forgetSectionIds(body);
  const [prose, all] = [proseLength(body), textLength(body)];
  const isMinor = (element: Element) =>
    prose * 4 > all
      ? proseLength(element) < 0.4 * prose && textLength(element) < 0.6 * all
      : textLength(element) < 0.2 * all ||
        linkShare(element) > 0.5 ||
        (prose > 500 && proseLength(element) < 0.1 * prose);
  sweep(body, (element) => {
    if (element.localName === "script") return false;
    const isMarked = TAGS.has(element.localName) || ROLES.test(element.getAttribute("role") ?? "");
    if (isMarked || isHidden(element))
      return !holdsMain(element) && (element.localName === "nav" || textLength(element) < 200 || isMinor(element));
    const isQuotation = () => element.querySelector("blockquote") || /^h\d$/.test(element.localName);
    return CLUTTER.test(namesOf(element)) && !holdsMain(element) && !isQuotation() && isMinor(element);
  });
}

/** Removes the labels and the links to other pages that are left within an article. */
export function removeInterruptions(article: Element): void {
  const isAboutCookies = (article.textContent.match(/cookie/gi)?.length ?? 0) > 5;
  for (const element of article.querySelectorAll("p, ul, h2, h3, h4, h5, h6")) {
    const text = element.textContent.trim();
    const isOutward = element.querySelector('a[href]:not([href^="#"])');
    const isPointer = /^[^.:]{4,20}:/.test(text) && linkShare(element) > 0.7;
    const isLinks =
      linkShare(element) > 0.9 && (element.localName !== "p" || !(endsSentence(text) || /^(http|www)/.test(text)));
    if (
      LABEL.test(text) ||
      (CONSENT.test(text) && !isAboutCookies) ||
      (isOutward && !element.closest("blockquote") && (isPointer || isLinks))
    )
      element.remove();
  }
}

const DATELINE = /^(by \p{L}|\W*(first )?(published|(last )?updated|posted)\b.*\d)/iu;
const PROMOTION =
  /^(you (may|might) (also )?like|(related|recommended)( (articles?|stories|posts|content|links|coverage))?|more (from|great) .{1,30}|read (more|next)|don.t miss|most (read|popular)|trending|(leave a )?(comments?|reply))\W*$/i;

/** Drops the byline and date above an article, the lists of other stories in it, and headings that lead to nothing. */
export function trimmed(blocks: Block[]): Block[] {
  let [isOpening, isPromotion] = [true, false];
  const kept = blocks.filter((block) => {
    if (block.kind === "table" || block.kind === "code") return true;
    const isSentence = block.kind !== "heading" && endsSentence(block.text);
    if (isSentence) isOpening = false;
    if (PROMOTION.test(block.text)) isPromotion = !isOpening;
    else if (block.kind === "heading" || (isSentence && block.text.length > 100) || /\.$/.test(block.text))
      isPromotion = false;
    return !isPromotion && !(isOpening && block.text.length < 80 && DATELINE.test(block.text));
  });
  return kept.slice(0, kept.findLastIndex((block) => block.kind !== "heading") + 1);
}
