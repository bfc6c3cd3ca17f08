// A remote as contract 1.0 met it: the federation container, the parcel and the host object, with
// no SDK and no build step. Releases like it are stored in clubs' databases, so if a change to the
// shell needs an edit here, that change needs a new contract major.
(() => {
  let shared;

  async function borrow(library) {
    const [provided] = Object.values(shared[library]);
    return (await provided.get())();
  }

  function Page({ React, host }) {
    const h = React.createElement;
    const useStore = (store) => React.useSyncExternalStore(store.subscribe, store.get);
    const { user } = useStore(host.session);
    const { pathname } = useStore(host.location);
    const club = useStore(host.club);
    const theme = useStore(host.theme);
    const [events, setEvents] = React.useState([]);

    React.useEffect(() => host.setTitle('First contract'), [host]);
    React.useEffect(() => {
      async function load() {
        const response = await host.fetch(new Request(`${host.apiUrl}/zephyr/events`));
        setEvents(await response.json());
      }
      load();
      return host.live.subscribe('zephyr.events', load);
    }, [host]);

    async function moveOn() {
      await Promise.all([host.session.refresh(), host.club.refresh()]);
      const unblock = host.navigator.block();
      unblock();
      host.toast({ type: 'success', message: `It is ${host.now().getUTCFullYear()}.` });
      host.navigator.push('/veteran/second');
    }

    return h(
      'div',
      null,
      h('h1', null, `${user.username} at ${pathname}`),
      h('p', null, `${club.timeZone}, ${theme.resolved}, ${events.length} events`),
      h('button', { type: 'button', onClick: moveOn }, 'Move on'),
    );
  }

  async function createParcel() {
    const [React, { createRoot }] = await Promise.all(['react', 'react-dom/client'].map(borrow));
    let root;
    return {
      async bootstrap() {},
      async mount({ domElement, host }) {
        root = createRoot(domElement);
        root.render(React.createElement(Page, { React, host }));
      },
      async unmount() {
        root.unmount();
      },
    };
  }

  globalThis.guildhall_veteran_1 = {
    init(shareScope) {
      if (!globalThis._FEDERATION_RUNTIME_CORE) throw new Error('The shell lends no runtime.');
      shared = shareScope;
    },
    async get(module) {
      if (module !== './app') throw new Error(`There is no ${module}.`);
      const parcel = await createParcel();
      return () => ({ __esModule: true, default: parcel });
    },
  };
})();
