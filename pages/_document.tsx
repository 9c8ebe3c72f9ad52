import {
  Head,
  Html,
  Main,
  NextScript,
  type DocumentContext,
  type DocumentInitialProps,
  type DocumentProps,
} from 'next/document';
import { renderToString } from 'react-dom/server';
import { TimelineHead } from '@/components/timeline/timeline-head';

export default function Document({ __NEXT_DATA__ }: DocumentProps) {
  return (
    <Html lang="en">
      <Head>
        <TimelineHead facts={__NEXT_DATA__.props.pageProps?.head} />
      </Head>
      <body>
        <Main />
        <NextScript />
      </body>
    </Html>
  );
}

/** Next renders through a web stream, which encodes every tag by itself, only to join them into a string again. */
Document.getInitialProps = async ({ renderPage, AppTree }: DocumentContext): Promise<DocumentInitialProps> => {
  let html = '';
  const { head } = await renderPage({
    enhanceApp: () => (props) => {
      html = renderToString(
        <div id="__next">
          <AppTree {...props} />
        </div>,
      );
      return null;
    },
  });
  return { html, head };
};
