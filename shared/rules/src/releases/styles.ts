import postcss, { type AtRule, type Node, type Root, type Rule } from 'postcss';
import selectorParser, { type Selector, type Node as SelectorNode } from 'postcss-selector-parser';

// What keeps a remote's CSS to itself. The build applies it to the source, and the gate to a release.

export interface Stylesheet {
  path: string;
  text: string;
  /** The source of a CSS Module, whose names the build will make unique. */
  isModule?: boolean;
}

export interface RemoteStyles {
  remote: string;
  sheets: Stylesheet[];
  /** They may set custom properties that the sheets read. */
  scripts: string[];
  /** Whether the names from CSS Modules already end in their hash. */
  isBuilt: boolean;
}

/** The names that the shell's CSS has taken. */
export interface ShellStyles {
  tokens: Set<string>;
  classes: Set<string>;
  fonts: Set<string>;
}

/** Whether a class or an animation with this name is the remote's alone. */
type Owns = (name: string, isGlobal: boolean) => boolean;

const MAX_PROBLEMS = 20;
const HASHED = /.-[\w-]{6}$/;
/** Libraries put these on every app's elements, and some look hashed. */
const LIBRARY_CLASS = /^(lucide|react-aria)\b/;
const HARMLESS_AT_RULE = /^(charset|container|import|layer|media|scope|starting-style|supports)$/;
const MATCHES_ITS_ARGUMENT = /^:(is|where|local|global)$/i;

function fontOf(face: AtRule): string {
  let family = '';
  face.walkDecls(/^font-family$/i, ({ value }) => {
    family = value.replace(/["']/g, '').toLowerCase();
  });
  return family;
}

export function readShellStyles(texts: string[]): ShellStyles {
  const shell: ShellStyles = { tokens: new Set(), classes: new Set(), fonts: new Set() };
  for (const root of texts.map((text) => postcss.parse(text))) {
    root.walkAtRules('font-face', (face) => void shell.fonts.add(fontOf(face)));
    root.walkRules((rule) => {
      const classes = Array.from(rule.selector.matchAll(/\.([\w-]+)/g), ([, name = '']) => name);
      for (const name of classes) shell.classes.add(name);
      if (classes.length === 0) rule.walkDecls(/^--/, ({ prop }) => void shell.tokens.add(prop));
    });
  }
  return shell;
}

/**
 * Whether a selector needs one of the remote's own classes on the element, or on one before or
 * around it. A class inside `:not()` or `:has()` says nothing of where the element is.
 */
function isAnchored(selector: Selector, owns: Owns, hasAnchoredParent: boolean, inGlobal = false) {
  let isGlobal = inGlobal;
  return selector.nodes.some((node: SelectorNode): boolean => {
    if (node.type === 'class') return owns(node.value, isGlobal);
    if (node.type === 'nesting') return hasAnchoredParent;
    if (node.type !== 'pseudo') return false;
    if (node.value === ':scope') return hasAnchoredParent;
    if (!MATCHES_ITS_ARGUMENT.test(node.value)) return false;
    const switches = node.value === ':global' || (isGlobal && node.value !== ':local');
    if (node.nodes.length > 0) {
      return node.nodes.every((each) => isAnchored(each, owns, hasAnchoredParent, switches));
    }
    isGlobal = switches;
    return false;
  });
}

function parseSelectors(text: string): Selector[] {
  return selectorParser().astSync(text).nodes;
}

function isAtRule(node: Node, name: RegExp): node is AtRule {
  return node instanceof postcss.AtRule && name.test(node.name);
}

/** Whether a rule around this node, or an `@scope`, already keeps it inside the remote. */
function isEnclosed({ parent }: Node, owns: Owns): boolean {
  if (!parent) return false;
  if (parent instanceof postcss.Rule) return looseSelectors(parent, owns).length === 0;
  const start = isAtRule(parent, /^scope$/i) && /^\((.*?)\)(?:\s*to\b|$)/s.exec(parent.params)?.[1];
  const isScoped = start && parseSelectors(start).every((each) => isAnchored(each, owns, false));
  return isScoped || isEnclosed(parent, owns);
}

function looseSelectors(rule: Rule, owns: Owns): Selector[] {
  const enclosed = isEnclosed(rule, owns);
  return parseSelectors(rule.selector).filter((selector) => {
    let placesItsParent = false;
    selector.walkNesting(() => {
      placesItsParent = true;
    });
    return !(enclosed && !placesItsParent) && !isAnchored(selector, owns, enclosed);
  });
}

/** A floating bar keeps focused fields clear of itself, which only the root can be told. */
function onlyPadsScrolling(rule: Rule, selector: Selector, owns: Owns): boolean {
  const [root, has, ...rest] = selector.nodes;
  return (
    root?.value === ':root' &&
    has?.type === 'pseudo' &&
    has.value === ':has' &&
    rest.length === 0 &&
    has.nodes.every((each) => isAnchored(each, owns, false)) &&
    rule.every(
      (node) =>
        node.type === 'comment' || (node.type === 'decl' && node.prop.startsWith('scroll-padding')),
    )
  );
}

function refuseAtRule(rule: AtRule, owns: Owns, shell: ShellStyles): string | null {
  const name = rule.name.toLowerCase();
  if (HARMLESS_AT_RULE.test(name)) return null;
  if (name === 'font-face') {
    const family = fontOf(rule);
    return shell.fonts.has(family) ? `@font-face would replace the club's font "${family}"` : null;
  }
  if (name === 'property') {
    return shell.tokens.has(rule.params) ? `@property would change the token ${rule.params}` : null;
  }
  if (name.endsWith('keyframes') && owns(rule.params, rule.params.startsWith(':global')))
    return null;
  return `"${`@${rule.name} ${rule.params}`.trim()}" applies to the whole page`;
}

function findReach(root: Root, owns: Owns, shell: ShellStyles): [Node, string][] {
  const found: [Node, string][] = [];
  root.walkAtRules((rule) => {
    const refusal = refuseAtRule(rule, owns, shell);
    if (refusal) found.push([rule, refusal]);
  });
  root.walkRules((rule) => {
    if (rule.parent && isAtRule(rule.parent, /keyframes$/i)) return;
    for (const selector of looseSelectors(rule, owns)) {
      if (onlyPadsScrolling(rule, selector, owns)) continue;
      const advice = 'Put it under a class from a CSS Module';
      found.push([rule, `the selector "${String(selector).trim()}" is global. ${advice}`]);
    }
  });
  return found;
}

/** With a fallback, `var()` reads a property that may well be unset. */
function findUnknownTokens(root: Root, known: Set<string>): [Node, string][] {
  const found: [Node, string][] = [];
  root.walkDecls((declaration) => {
    for (const [, name = ''] of declaration.value.matchAll(/\bvar\(\s*(--[\w-]+)\s*\)/gi)) {
      if (known.has(name)) continue;
      found.push([declaration, `${name} is not a design token, and the remote never sets it`]);
    }
  });
  return found;
}

function namesIn(texts: string[], pattern: RegExp): string[] {
  return texts.flatMap((text) => Array.from(text.matchAll(pattern), ([, name = '']) => name));
}

/** Each way in which a remote's CSS could reach a neighbour or rests on no token, a sentence each. */
export function styleProblems(styles: RemoteStyles, shell: ShellStyles): string[] {
  const { remote, sheets, scripts, isBuilt } = styles;
  const known = new Set([
    ...shell.tokens,
    ...namesIn(
      sheets.map(({ text }) => text),
      /[\s{;](--[\w-]+)\s*[:{]/g,
    ),
    ...namesIn(scripts, /["'`](--[\w-]+)\\?["'`]/g),
  ]);

  const problems = sheets.flatMap(({ path, text, isModule = false }) => {
    const owns: Owns = (name, isGlobal) => {
      if (isModule && !isGlobal) return true;
      if (LIBRARY_CLASS.test(name) || shell.classes.has(name)) return false;
      return `${name}-`.startsWith(`${remote}-`) || (isBuilt && HASHED.test(name));
    };
    try {
      const root = postcss.parse(text, { map: false });
      return [...findReach(root, owns, shell), ...findUnknownTokens(root, known)].map(
        ([node, fault]) => `${path}${isBuilt ? '' : `:${node.source?.start?.line}`}: ${fault}.`,
      );
    } catch (error) {
      const reason = error instanceof postcss.CssSyntaxError ? error.reason : String(error);
      return [`${path} cannot be read as CSS: ${reason}.`];
    }
  });

  const distinct = [...new Set(problems)];
  if (distinct.length <= MAX_PROBLEMS) return distinct;
  return [
    ...distinct.slice(0, MAX_PROBLEMS),
    `And ${distinct.length - MAX_PROBLEMS} more in its CSS.`,
  ];
}
