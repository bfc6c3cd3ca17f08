import { type AppProps, mountRootParcel } from 'single-spa';

let mountChild: AppProps['mountParcel'] = mountRootParcel;

// single-spa never lets go of a root parcel, nor of its element and React's listeners on it. It does
// let go of a named parcel's children, so the remotes are mounted under one that stays.
mountRootParcel(
  {
    name: 'shell',
    bootstrap: async () => {},
    async mount(props: AppProps) {
      mountChild = props.mountParcel;
    },
    unmount: async () => {},
  },
  { domElement: document.body },
);

export const mountParcel: AppProps['mountParcel'] = (config, props) => mountChild(config, props);
