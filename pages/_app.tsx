import type { AppProps } from 'next/app';
import { SiteFrame } from '@/components/frame/site-frame';
import '@/app/globals.css';

export default function App({ Component, pageProps }: AppProps) {
  return (
    <SiteFrame>
      <Component {...pageProps} />
    </SiteFrame>
  );
}
