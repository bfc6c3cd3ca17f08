export const CHANNEL_STYLES = `
  * { box-sizing: border-box; }
  :root { color-scheme: dark; }
  body { margin: 0; height: 100dvh; display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    background: #23243a; color: #f4f4fb; font: 1rem/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
  h1, h2, h3, p, ul, ol, dl, dd { margin: 0; padding: 0; }
  ul, ol { list-style: none; }
  a { color: #9fc3ff; }
  small, .note { color: #c9cbe6; font-size: 0.85rem; }
  :focus-visible { outline: 3px solid #ffd84d; outline-offset: 2px; }
  button, select, input, .button { min-height: 2.75rem; max-width: 100%; padding: 0.5rem 1rem; font: inherit;
    border: 1px solid transparent; border-radius: 0.5rem; background: #4a4d78; color: #fff; }
  select, input { min-width: 0; border-color: #8487b5; background: #1b1c2e; }
  button, .button { display: inline-flex; align-items: center; cursor: pointer; text-decoration: none; }
  button:hover, .button:hover { filter: brightness(1.15); }
  .style-1 { background: #454fbf; } .style-3 { background: #1d7a46; } .style-4 { background: #b8323a; }
  header, footer { display: grid; gap: 0.5rem; padding: 0.75rem 1rem; background: #2f3150; }
  header form { margin-left: auto; }
  h1 { font-size: 1.25rem; }
  nav { display: flex; flex-wrap: wrap; gap: 0 1rem; }
  nav a { padding: 0.25rem 0; }
  nav [aria-current] { color: #fff; font-weight: 700; text-decoration: none; }
  main { display: flex; flex-direction: column-reverse; overflow-y: auto; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem; }
  .row > input { flex: 1; width: 8rem; }
  .row > form { max-width: 100%; }
  form.row { flex-wrap: nowrap; overflow-wrap: normal; }
  .empty { margin: auto; padding: 1rem; }
  .message { display: grid; grid-template-columns: minmax(0, 36rem); gap: 0.5rem; padding: 0.75rem 1rem; }
  .message.private { border-left: 3px solid #8f98ff; background: #2a2c4d; }
  .message h2, .embed h3 { font-size: 1rem; }
  .embed { display: grid; gap: 0.5rem; padding: 0.75rem 1rem; border-radius: 0.5rem; background: #2f3150;
    position: relative; overflow: hidden; }
  .embed svg { position: absolute; inset: 0 auto 0 0; width: 4px; height: 100%; }
  .embed dl { display: flex; flex-wrap: wrap; gap: 0.5rem 1.5rem; }
  .embed dt { font-weight: 700; } .embed .wide { width: 100%; }
  .embed img { max-width: 100%; max-height: 12rem; border-radius: 0.5rem; }
  #suggestions { display: flex; flex-wrap: wrap; gap: 0.25rem; max-height: 30dvh; overflow-y: auto; }
  #suggestions button { text-align: left; }
  dialog { width: min(100% - 2rem, 28rem); border: 0; border-radius: 1rem; background: #2f3150; color: inherit; }
  dialog::backdrop { background: #000a; }
  dialog form, dialog label { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75rem; }
  dialog label { gap: 0.25rem; }
`;

/** Keeps the feed fresh, writes times in the reader's zone, and suggests as a command is typed. */
export const CHANNEL_SCRIPT = `
  const feed = document.querySelector('main');
  const line = document.querySelector('#line');
  const STYLES = { F: { dateStyle: 'full', timeStyle: 'short' }, t: { timeStyle: 'short' } };
  const read = (path) => fetch(path).then((answer) => (answer.ok ? answer.text() : null), () => null);

  function writeTimes() {
    for (const time of feed.querySelectorAll('time')) {
      time.textContent = new Date(time.dateTime).toLocaleString(undefined, STYLES[time.dataset.style]);
    }
  }

  let shown = feed.dataset.version;
  async function refresh() {
    const html = document.hidden ? null : await read('channel/feed' + location.search);
    const fresh = html && new DOMParser().parseFromString(html, 'text/html').querySelector('main');
    if (fresh && fresh.dataset.version !== shown) {
      shown = fresh.dataset.version;
      feed.replaceChildren(...fresh.childNodes);
      writeTimes();
    }
    setTimeout(refresh, 1000);
  }

  async function suggest() {
    const query = new URLSearchParams(location.search);
    const typed = line.value;
    query.set('line', typed);
    const html = await read('channel/suggestions?' + query);
    if (html !== null && typed === line.value) document.querySelector('#suggestions').innerHTML = html;
  }

  line?.addEventListener('input', suggest);
  document.addEventListener('click', ({ target }) => {
    if (!target.dataset.type) return;
    line.value = target.dataset.type;
    line.focus();
    suggest();
  });
  const modal = document.querySelector('dialog');
  modal?.showModal();
  modal?.addEventListener('cancel', () => modal.querySelector('[value=dismiss]').click());
  writeTimes();
  refresh();
`;
