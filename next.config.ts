import type { NextConfig } from 'next';

// Webpack fixes `import.meta.url` at the place of the build, so lib/package-root.ts must be told where it runs.
// In an .mjs file this is `import.meta.dirname`.
process.env.GATEWATCH_ROOT = __dirname;

const config: NextConfig = {
  poweredByHeader: false,
  devIndicators: false,
  // Next would otherwise write files of its own into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false },
  // Metadata is never streamed, so that titles are in the head without JavaScript.
  htmlLimitedBots: /.*/,
  // The image optimiser would write into the package's folder.
  images: { unoptimized: true },
  // As for `app`: the server then loads only the parts of a library that the timeline uses.
  bundlePagesRouterDependencies: true,
  serverExternalPackages: ['@prisma/client', '@prisma/adapter-libsql', '@libsql/client', 'libsql'],
  // `npm run typecheck` does this; a user's first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  webpack(bundle, { isServer, webpack }) {
    // Chromium then compiles a script while it downloads, instead of function by function on the main thread.
    const compileHint = new webpack.BannerPlugin({
      banner: ({ chunk }: { chunk: { canBeInitial(): boolean } }) =>
        chunk.canBeInitial() ? '//# allFunctionsCalledOnLoad' : '',
      raw: true,
      test: /\.js$/,
      // After the minifier, which drops comments, and before the files are named by their content.
      stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
    });
    if (!isServer) bundle.plugins.push(compileHint);
    return bundle;
  },
};

export default config;
